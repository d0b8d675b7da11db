import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { FIXTURE_FOLDER } from '@unsas/fixtures'
import { expect, onTestFinished, test } from 'vitest'
import { makeFixtures } from '../dist/make.js'

test('the fixtures in the repository are what `npm run fixtures` makes', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'unsas-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  await makeFixtures(folder)
  expect(readdirSync(FIXTURE_FOLDER)).toEqual(readdirSync(folder))
  expect(
    readdirSync(folder).filter(
      (file) => !readFileSync(join(folder, file)).equals(readFileSync(join(FIXTURE_FOLDER, file))),
    ),
  ).toEqual([])
})
