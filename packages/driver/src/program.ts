// The SAS program for one run.
import { randomBytes } from 'node:crypto'
import { type Line, linesOf, quoted, type Rendered, type Statement } from '@unsas/dialect'
import type { ServerOptions } from './options.js'

export const RESULT_LIBRARY = '_unsas_'

/** One statement of a run. */
export interface Step extends Rendered {
  readonly statement: Statement
  /** For a SELECT of which no more rows are wanted. */
  readonly mostRows?: number
}

export interface Program {
  readonly text: string
  /** What each of our lines in the log starts with. Its echo is in lower case, and so cannot be taken for it. */
  readonly mark: string
}

export const resultName = (step: number): string => `result${step}`

/** Whatever the site has set, these are what the driver counts on. */
const OPTIONS = [
  'options validvarname=any validmemname=extend nofmterr noquotelenmax nosyntaxcheck;',
  'options obs=max firstobs=1 replace source notes;',
]

const textOf = (lines: readonly Line[]) => lines.map(({ text }) => text)

function libname(name: string, path: string, more = ''): string[] {
  return textOf(linesOf(['libname', name, quoted(path), `${more};`].map((text) => ({ text, isSpaced: true }))))
}

export function programOf(steps: readonly Step[], folder: string, { libraries = {}, init }: ServerOptions): Program {
  const nonce = `u${randomBytes(8).toString('hex')}`
  const put = (words: string) => `%put %upcase(${nonce}) ${words};`
  const assignments = Object.entries(libraries).flatMap(([name, library]) =>
    typeof library === 'string'
      ? libname(name, library)
      : libname(name, library.path, library.readonly ? 'access=readonly' : ''),
  )
  const mostRows = steps[0]?.mostRows
  const lines = [
    put('start &sysencoding'),
    // A statement must not run with a library that is missing, or that the site has given another meaning.
    'options errorabend errorcheck=strict;',
    ...libname(RESULT_LIBRARY, folder),
    ...assignments,
    // The last line closes whatever quote or comment the code has left open.
    ...(init ? [init, `;*';*";*/;run;`] : []),
    'options noerrorabend;',
    ...OPTIONS,
    '%let syscc=0;',
    // After an error, ERRORSTOP has the steps that follow checked and not run.
    `proc sql noprint errorstop${mostRows === undefined ? '' : ` outobs=${Math.max(1, mostRows)}`};`,
    ...steps.flatMap(({ statement, lines }, i) => [
      `%let sqlrc=-1; %let sqlobs=-1; ${put('step')}`,
      ...(statement.verb === 'select' ? [`create table ${RESULT_LIBRARY}.${resultName(i)} (compress=yes) as`] : []),
      ...textOf(lines),
      ';',
      put('done &sqlrc &sqlobs'),
    ]),
    'quit;',
    put('end'),
  ]
  return { text: `${lines.join('\n')}\n`, mark: nonce.toUpperCase() }
}
