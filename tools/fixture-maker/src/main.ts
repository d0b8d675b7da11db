// npm run fixtures
import { rmSync } from 'node:fs'
import { FIXTURE_FOLDER } from '@unsas/fixtures'
import { makeFixtures } from './make.js'

rmSync(FIXTURE_FOLDER, { recursive: true, force: true })
await makeFixtures(FIXTURE_FOLDER)
