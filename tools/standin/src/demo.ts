// npm run demo: the stand-in behind a real OpenSSH server on this machine, with a copy of the fixtures as its library.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { findTools, startSshd } from '@unsas/servers'

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url))

if (!findTools()) process.exit(2)
const server = await startSshd()
const library = join(server.folder, 'demo')
cpSync(at('../../../fixtures/sas7bdat'), library, { recursive: true })
const { username, port, identity, knownHosts } = server.options
console.log(`A stand-in for SAS is listening on 127.0.0.1. It is not SAS. Try this in another terminal, and stop it with Ctrl-C.

npm start -- query sas://${username}@127.0.0.1:${port} "select city, sum(balance) as owed from demo.loans group by city" \\
  --lib demo=${library} --sas-command ${at('../sas')} \\
  --identity ${identity} --known-hosts ${knownHosts}`)
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.stop())
