"""Converts one SAS file on a Spark cluster: each task runs a shard of `unsas convert`, and the parts are one DataFrame.

    spark-submit convert.py SOURCE DESTINATION [--shards N] [--unsas COMMAND] [-- MORE FLAGS]
"""
import argparse
import json
import shlex
import subprocess

from pyspark.sql import DataFrame, SparkSession


def run(command):
    done = subprocess.run([*command, "--json"], capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr.strip())
    return json.loads(done.stdout)


def read_sas(spark: SparkSession, source, destination, shards=None, unsas=("unsas",), flags=()) -> DataFrame:
    """Every executor must have the command, and see `source` and `destination` at these paths."""
    shards = shards or spark.sparkContext.defaultParallelism

    # A task that Spark tries again replaces its own parts, and no other shard's. It has one core, so it takes one thread.
    def convert(k):
        shard = ["--shard", f"{k}/{shards}", "--threads", "1", "--overwrite"]
        return run([*unsas, "convert", source, f"{destination}/", *shard, *flags])

    summaries = spark.sparkContext.parallelize(range(1, shards + 1), shards).map(convert).collect()
    rows = sum(summary["rows"] for summary in summaries)
    picks_rows = any(flag.split("=")[0] in ("--where", "--offset", "--limit", "--settings") for flag in flags)
    encoding = [flag for i, flag in enumerate(flags) if "--encoding" in (flag.split("=")[0], flags[i - 1])]
    if not picks_rows and rows != run([*unsas, "inspect", source, *encoding])["rowCount"]:
        raise RuntimeError(f"The shards hold {rows} rows, which is not the source's count.")
    return spark.read.parquet(*[file["path"] for summary in summaries for file in summary["files"]])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source")
    parser.add_argument("destination")
    parser.add_argument("flags", nargs="*")
    parser.add_argument("--shards", type=int)
    parser.add_argument("--unsas", type=shlex.split, default=["unsas"])
    frame = read_sas(SparkSession.builder.appName("unsas").getOrCreate(), **vars(parser.parse_args()))
    frame.show(5)
    print(f"{frame.count()} rows")
