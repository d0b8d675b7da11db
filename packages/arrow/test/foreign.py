"""Writes an Arrow stream with a column of each flat type, in two batches. Row 2 is null. `views` on stdin adds those types."""
import sys
from decimal import Decimal

import pyarrow as pa

TEXT = ["short", None, "longer than twelve bytes, é", ""]
BYTES = [b"\xff\x00", None, b"ab", b"\x01\x02"]
COUNTS = [1, None, 2, 86399]


def counts(kind, per_second):
    storage = pa.int32() if kind.bit_width == 32 else pa.int64()
    return pa.array([count and count * per_second for count in COUNTS], storage).cast(kind)


columns = {
    "null": pa.nulls(4),
    "bool": pa.array([True, None, False, True]),
    "int8": pa.array([-128, None, 0, 127], pa.int8()),
    "uint32": pa.array([0, None, 1, 2**32 - 1], pa.uint32()),
    "int64": pa.array([-(2**53), None, -1, 2**53], pa.int64()),
    "uint64": pa.array([0, None, 2**32, 2**53], pa.uint64()),
    "half": pa.array([1.5, None, -2.0, 65504.0]).cast(pa.float16()),
    "single": pa.array([0.1, None, float("nan"), -0.0], pa.float32()),
    "money": pa.array([Decimal("0.10"), None, Decimal("-19.99"), Decimal("1234567890123.45")], pa.decimal128(20, 2)),
    "fine": pa.array([Decimal("0.1"), None, Decimal("-0.30000000000000004"), Decimal("9007199254740992")], pa.decimal128(38, 18)),
    "date32": pa.array([0, None, -1, 2932896], pa.date32()),
    "date64": pa.array([0, None, -86400000, 86400000], pa.date64()),
    "zoned": counts(pa.timestamp("ms", "Asia/Tokyo"), 1000),
    "utf8": pa.array(TEXT),
    "large": pa.array(TEXT, pa.large_string()),
    "binary": pa.array(BYTES),
    "large_binary": pa.array(BYTES, pa.large_binary()),
    "fixed": pa.array(BYTES, pa.binary(2)),
    "words": pa.array(TEXT).dictionary_encode(),
    "coded": pa.DictionaryArray.from_arrays(pa.array([1, 2, 1, None], pa.int8()), pa.array([2**60, 7, None], pa.int64())),
}
for unit, per_second in {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}.items():
    columns[f"timestamp_{unit}"] = counts(pa.timestamp(unit), per_second)
    columns[f"duration_{unit}"] = counts(pa.duration(unit), per_second)
    columns[f"time_{unit}"] = counts(pa.time32(unit) if per_second < 10**6 else pa.time64(unit), per_second)
if "views" in sys.stdin.read():
    columns["view"] = pa.array(TEXT, pa.string_view())
    columns["binary_view"] = pa.array(BYTES, pa.binary_view())
for width, kind in {32: pa.decimal32(9, 2), 64: pa.decimal64(18, 2), 256: pa.decimal256(50, 2)}.items():
    columns[f"decimal{width}"] = pa.array([Decimal("0.10"), None, Decimal("-19.99"), Decimal("5")], kind)

table = pa.table(columns)
with pa.ipc.new_stream(sys.stdout.buffer, table.schema) as writer:
    writer.write_table(table, max_chunksize=3)
