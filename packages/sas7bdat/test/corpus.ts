import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'

/** The folder of real SAS files and their expected values. Without it, the tests that need it are left out. */
export const CORPUS = process.env.UNSAS_CORPUS

export const corpusFiles = CORPUS ? readdirSync(join(CORPUS, 'files')).filter((name) => name.endsWith('.sas7bdat')) : []

export const corpusPath = (name) => join(CORPUS, 'files', name.includes('.') ? name : `${name}.sas7bdat`)

export const expectedOf = (name) =>
  JSON.parse(
    gunzipSync(readFileSync(join(CORPUS, 'expected', `${name.includes('.') ? name : `${name}.sas7bdat`}.json.gz`))),
  )
