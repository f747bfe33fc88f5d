"""The kit's few services that only a browser can give."""
