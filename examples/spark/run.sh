#!/usr/bin/env bash
# Fetches pyspark from conda-forge into .cache/, builds unsas, and runs check.py. Needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/../.."

prefix="$PWD/.cache/spark"
[ -x "$prefix/bin/spark-submit" ] || micromamba create -y -q -p "$prefix" -c conda-forge python=3.13 pyspark pyreadstat openjdk=17
npm run build

SPARK_HOME="$("$prefix/bin/python" -c 'import os, pyspark; print(os.path.dirname(pyspark.__file__))')"
export SPARK_HOME JAVA_HOME="$prefix/lib/jvm" PYSPARK_PYTHON="$prefix/bin/python" PYTHONDONTWRITEBYTECODE=1
export SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=localhost SPARK_SCALA_VERSION=2.13
"$prefix/bin/python" examples/spark/check.py
