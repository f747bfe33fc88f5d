"""The court cards, the faces and the icons."""
