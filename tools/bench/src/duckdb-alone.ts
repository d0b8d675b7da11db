// duckdb-alone.js CSV PARQUET: DuckDB's own conversion, with its types decided on the whole file as ours are.
import { statSync } from 'node:fs'
import duckdb from '@duckdb/node-bindings'

const [csv, parquet] = process.argv.slice(2).map((path) => path.replaceAll("'", "''"))
const config = duckdb.create_config()
for (const name of ['autoinstall_known_extensions', 'autoload_known_extensions'])
  duckdb.set_config(config, name, 'false')
const connection = await duckdb.connect(await duckdb.open(undefined, config))
const result = await duckdb.query(
  connection,
  `copy (from read_csv('${csv}', sample_size = -1)) to '${parquet}' (format parquet)`,
)
console.log(JSON.stringify({ rows: duckdb.rows_changed(result), files: [{ bytes: statSync(process.argv[3]!).size }] }))
