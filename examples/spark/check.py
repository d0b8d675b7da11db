"""Runs convert.py on two executors, and compares its DataFrame with what pyreadstat reads."""
import os
import sys
import tempfile

import pyreadstat
import pyspark
from pyspark.sql import SparkSession

from convert import read_sas

root = os.path.abspath(os.path.join(os.path.dirname(__file__), "..", ".."))
unsas = ["node", os.path.join(root, "packages", "cli", "dist", "bin.js")]
spark = SparkSession.builder.master("local-cluster[2,1,1024]").config("spark.ui.enabled", "false").getOrCreate()
spark.sparkContext.setLogLevel("ERROR")
spark.sparkContext.addPyFile(os.path.join(os.path.dirname(__file__), "convert.py"))

for name in "loans", "rows_10000_none", "rows_10000_rle":
    source = os.path.join(root, "fixtures", "sas7bdat", f"{name}.sas7bdat")
    expected = pyreadstat.read_sas7bdat(source, output_format="dict")[0]
    with tempfile.TemporaryDirectory() as folder:
        frame = read_sas(spark, source, folder, shards=6, unsas=unsas)
        found = sorted(repr(tuple(row)) for row in frame.collect())
    missing = lambda value: value is None or value == "" or value != value
    if found != sorted(repr(tuple(None if missing(value) else value for value in row)) for row in zip(*expected.values())):
        sys.exit(f"{name}: the rows differ")
    print(f"{name}: {len(found)} rows are equal")

executors = spark.sparkContext._jsc.sc().statusTracker().getExecutorInfos()
spark.stop()
if len(executors) != 3:
    sys.exit("There were not two executors beside the driver.")
print(f"Spark {pyspark.__version__}, two executors")
