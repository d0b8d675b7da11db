"""Reads base64 Arrow streams, one a line, with pyarrow. Prints their types, metadata and stored values as JSON."""
import base64
import json
import sys

import pyarrow as pa


def text(metadata):
    return {key.decode(): value.decode() for key, value in (metadata or {}).items()}


def stored(column):
    if not pa.types.is_temporal(column.type):
        return column.to_pylist()
    if column.type.bit_width == 32:
        return column.cast(pa.int32()).to_pylist()
    return column.cast(pa.int64()).cast(pa.string()).to_pylist()


def judge(line):
    table = pa.ipc.open_stream(base64.b64decode(line)).read_all()
    table.validate(full=True)
    fields = [{"name": field.name, "type": str(field.type), "metadata": text(field.metadata)} for field in table.schema]
    return {"fields": fields, "metadata": text(table.schema.metadata), "values": [stored(column) for column in table.columns]}


print(json.dumps([judge(line) for line in sys.stdin]))
