"""Reads the files named on stdin with pyreadstat and pandas. Prints their columns as JSON, with values as stored."""
import contextlib
import json
import sys

import pyreadstat
from pandas.io.sas.sas7bdat import SAS7BDATReader


def cell(value, is_text):
    if is_text:
        return value if isinstance(value, str) else ""
    if isinstance(value, str):
        return "." + value
    return None if value is None or value != value else {"inf": "Infinity", "-inf": "-Infinity"}.get(str(value), value)


def judge(path, encoding):
    frame, meta = pyreadstat.read_sas7bdat(path, disable_datetime_conversion=True, user_missing=True, output_format="dict")
    names = meta.column_names
    is_text = [meta.readstat_variable_types[name] == "string" for name in names]
    with SAS7BDATReader(path, convert_dates=False, encoding=encoding) as reader:
        table = reader.read()
    return {
        "names": names,
        "label": meta.file_label or "",
        "labels": [label or "" for label in meta.column_labels],
        "formats": [meta.original_variable_types[name] or "" for name in names],
        "pyreadstat": [[cell(value, text) for value in frame[name]] for name, text in zip(names, is_text)],
        "pandas": [[cell(value, text) for value in table[name].tolist()] if len(table) else [] for name, text in zip(names, is_text)],
    }


# pandas prints a warning about any file, SAS's too, whose formats take more than two pages.
with contextlib.redirect_stdout(None):
    verdicts = [judge(*file) for file in json.load(sys.stdin)]
print(json.dumps(verdicts))
