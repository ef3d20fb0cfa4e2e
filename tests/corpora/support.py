import io


def files(**texts):
    """Files to upload. An underscore in a name stands for a dot."""
    return [
        (io.BytesIO(it if isinstance(it, bytes) else it.encode()), name.replace("_", ".")) for name, it in texts.items()
    ]
