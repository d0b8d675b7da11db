// SAS's command line, and the ways in which the stand-in can be told to misbehave.

export type Mode =
  /** A site's prefix on every line of the log. */
  | 'prefix'
  | 'french'
  /** A narrow log with short pages, whatever is asked for. */
  | 'narrow'
  | 'licence'
  /** Errors about SASUSER before the program. */
  | 'noise'
  | 'bytewise'
  /** `select * from t` gives the table's own file. */
  | 'verbatim'
  | 'no-start'
  /** The rest strike only a statement that names the table TROUBLE. */
  | 'hang'
  | 'stubborn'
  | 'killed'
  | 'full'
  | 'short'
  | 'cut'

export interface Options {
  readonly sysin: string
  readonly log: string
  readonly encoding: string
  readonly lrecl: number
  readonly linesize: number
  readonly pagesize: number
  readonly modes: ReadonlySet<Mode>
  /** A file that gets a line for each run, and for each thing that a test wants to know of. */
  readonly journal: string | undefined
}

const SWITCHES = 'noterminal nodms nonews nodate rsasuser nosyntaxcheck loglangeng noautoexec'.split(' ')
const VALUED = 'sysin log print work encoding lrecl linesize pagesize'.split(' ')

export function optionsIn(args: readonly string[]): Options {
  const values = new Map<string, string>()
  for (const rest = [...args]; rest.length; ) {
    const name = rest.shift()!.toLowerCase().replace(/^-/, '')
    if (name === 'set') values.set(rest.shift()!, rest.shift()!)
    else if (VALUED.includes(name)) values.set(name, rest.shift()!)
    else if (!SWITCHES.includes(name)) throw new Error(`Unrecognized SAS option name ${name.toUpperCase()}.`)
  }
  const modes = new Set((values.get('STANDIN')?.split(',') ?? []) as Mode[])
  const size = (name: string, usual: number, most: number) =>
    /^max$/i.test(values.get(name) ?? '') ? most : Number(values.get(name) ?? usual)
  const sysin = values.get('sysin')
  if (!sysin) throw new Error('The stand-in runs only in batch, with -sysin.')
  return {
    sysin,
    log: values.get('log') ?? sysin.replace(/^.*\/|\.sas$/g, '').concat('.log'),
    encoding: values.get('encoding') ?? 'utf-8',
    lrecl: size('lrecl', 256, 32767),
    linesize: modes.has('narrow') ? 64 : size('linesize', 100, 256),
    pagesize: modes.has('narrow') ? 15 : size('pagesize', 60, 32767),
    modes,
    journal: values.get('JOURNAL'),
  }
}
