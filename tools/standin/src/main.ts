// A stand-in for the SAS executable. See ../README.md.
import { optionsIn } from './options.js'
import { Program } from './program.js'
import { Session } from './session.js'

function startSession(): Session {
  try {
    const options = optionsIn(process.argv.slice(2))
    if (options.modes.has('no-start'))
      throw new Error('User does not have appropriate authorization level for library WORK.')
    return new Session(options)
  } catch (error) {
    console.error(
      `ERROR: ${(error as Error).message}\nERROR: (SASXKINI): PHASE 3 KERNEL INITIALIZATION FAILED.\nERROR: Unable to initialize the SAS kernel.`,
    )
    process.exit(6)
  }
}

const session = startSession()
session.note('started')
session.libraries.set('WORK', { path: await session.temp.path(), isReadonly: false })
process.exitCode = await new Program(session).run()
await session.temp.close()
session.note('ended')
