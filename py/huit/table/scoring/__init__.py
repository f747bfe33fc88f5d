"""Who leads and by how much: under points, penalties, rounds won or a countdown."""
