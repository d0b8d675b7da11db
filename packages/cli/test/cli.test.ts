import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createWriteStream, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { fixtures } from '@unsas/fixtures'
import { forge } from '@unsas/forge'
import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'

const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.url))
const folder = mkdtempSync(join(tmpdir(), 'unsas-'))
afterAll(() => rmSync(folder, { recursive: true }))

function save(name, spec) {
  writeFileSync(join(folder, name), spec.columns ? forge(spec) : spec)
  return name
}

const run = (args, options = {}) =>
  spawnSync(process.execPath, [BIN, ...args], { cwd: folder, encoding: 'utf8', maxBuffer: 1e9, ...options })
const unsas = (line, options = {}) => run(line.split(' '), options)
const parsed = ({ stdout }) =>
  stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))

const loans = {
  name: 'LOANS',
  label: 'Open loans',
  columns: [
    { name: 'id', type: 'number', length: 4, sort: 1 },
    { name: 'city', type: 'string', length: 60, label: 'Where\u001b[2J' },
    {
      name: 'opened',
      type: 'number',
      length: 8,
      format: 'DATE',
      formatWidth: 9,
      informat: 'YYMMDD',
      informatWidth: 10,
    },
    { name: 'seen', type: 'number', length: 8, format: 'DATETIME', formatWidth: 22, formatDecimals: 3 },
    { name: 'wait', type: 'number', length: 8, format: 'TIME' },
  ],
  rows: [
    [1, '東京', 21915, 1893456000.000001, 90000],
    [-20, 'a\n"b"\u001b', '.A', -0.5, -1.25],
    [null, '', null, null, null],
  ],
}
save('loans', loans)
save('many', { columns: loans.columns, rows: Array.from({ length: 50000 }, (_, i) => [i, 'x'.repeat(60)]) })

describe('inspect', () => {
  test('lists the contents', () => {
    expect(unsas('inspect loans')).toMatchObject({
      status: 0,
      stderr: '',
      stdout: `Name         LOANS
Label        Open loans
Size         3 rows, 5 columns
Sorted by    id
Encoding     utf-8
Compression  none
Created      2020-01-01 12:00:00 -05:00
Modified     2020-01-01 12:01:00 -05:00
Release      9.0401M6 on Linux
Layout       64-bit, little-endian, 1 page of 4,096 bytes

#  Name    Type      Length  Format        Informat   Label
-  ------  --------  ------  ------------  ---------  --------------
1  id      number         4
2  city    string        60                           Where\\u001b[2J
3  opened  date           8  DATE9.        YYMMDD10.
4  seen    datetime       8  DATETIME22.3
5  wait    duration       8  TIME.
`,
    })
  })

  test('--json', () => {
    const { rowCount, columns, sortKeys } = JSON.parse(unsas('inspect loans --json').stdout)
    expect([rowCount, sortKeys]).toEqual([3, [{ name: 'id', descending: false }]])
    expect(columns[2]).toMatchObject({
      name: 'opened',
      type: 'number',
      valueType: 'date',
      length: 8,
      format: 'DATE',
      formatWidth: 9,
      label: '',
    })
  })

  test('--structure works on a file that does not open', () => {
    const { status, stdout } = unsas(`inspect --structure ${save('cut', forge(loans).subarray(0, 3000))}`)
    expect([status, JSON.parse(stdout).problems[0].code]).toEqual([0, 'TRUNCATED'])
  })
})

describe('cat', () => {
  test.for(fixtures())('gives the values of $name', ({ path, rows }) => {
    expect(parsed(run(['cat', path]))).toEqual(rows('text'))
    expect(parsed(run(['cat', path, '--raw']))).toEqual(rows('raw'))
  })

  test('writes JSON Lines to a pipe', () => {
    expect(parsed(unsas('cat loans'))).toEqual([
      { id: 1, city: '東京', opened: '2020-01-01', seen: '2020-01-01T00:00:00.000001', wait: '25:00:00' },
      { id: -20, city: 'a\n"b"\u001b', opened: '.A', seen: '1959-12-31T23:59:59.500', wait: '-00:00:01.250' },
      { id: null, city: null, opened: null, seen: null, wait: null },
    ])
  })

  test('--raw gives any stored value back exactly', () => {
    const number = fc.oneof(
      fc.double({ noNaN: true }),
      fc.integer(),
      fc.constantFrom(null, '._', 0, -0, 10, 2 ** 31, Number.POSITIVE_INFINITY),
    )
    const text = fc.string({
      unit: fc.oneof(
        fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
        fc.string({ unit: 'binary-ascii', minLength: 1, maxLength: 1 }),
      ),
      maxLength: 10,
    })
    const rows = fc.sample(
      fc.tuple(
        number,
        text.map((value) => value.replace(/[ \0]+$/, '')),
      ),
      { seed: 3, numRuns: 5000 },
    )
    const columns = [
      { name: '__proto__', type: 'number', length: 8, format: 'DATE' },
      { name: 'é"\\', type: 'string', length: 40 },
    ]
    const lines = parsed(unsas(`cat ${save('any', { columns, rows })} --raw --format jsonl`))
    expect(lines.map(Object.values)).toEqual(rows)
    expect(Object.keys(lines[0])).toEqual(['__proto__', 'é"\\'])
  })

  test('aligns a table by the width on screen, and shows control characters', () => {
    expect(unsas('cat loans --format table --columns city,id,opened').stdout).toBe(
      [
        'city           id  opened',
        '------------  ---  ----------',
        '東京            1  2020-01-01',
        'a\\n"b"\\u001b  -20  .A',
        '                .  .',
        '',
      ].join('\n'),
    )
  })

  // util-linux's `script` gives the command a terminal.
  test.skipIf(process.platform !== 'linux' || spawnSync('script', ['-V']).error)(
    'on a terminal, shows the first rows and the columns that fit',
    () => {
      const command = `stty cols 60; "${process.execPath}" "${BIN}" cat many`
      const lines = spawnSync('script', ['-qec', command, '/dev/null'], { cwd: folder, encoding: 'utf8' }).stdout.split(
        '\r\n',
      )
      expect(lines[21]).toBe(`19  ${'x'.repeat(39)}…  .       .`)
      expect(lines.slice(22, 25)).toEqual([
        expect.stringContaining('1 more column'),
        '',
        expect.stringContaining('Rows 1 to 20 of 50,000'),
      ])
    },
  )

  test.for([
    'loans --columns WAIT id',
    'loans --columns wait,ID',
    'loans --columns wait --columns id',
    '--columns wait id loans',
    '--columns wait loans --columns id',
  ])('takes a list as: %s', (args) => {
    expect(unsas(`cat ${args} --limit 1`).stdout).toBe('{"wait":"25:00:00","id":1}\n')
  })

  test('--type, --offset and standard input', () => {
    const rows = parsed(unsas('cat --type seen=number,city=bytes - --offset 1 --limit 1', { input: forge(loans) }))
    expect(rows).toMatchObject([{ seen: -0.5, city: '610a2262221b'.padEnd(120, '20') }])
  })

  test('says how much it replaced', () => {
    save('latin', { columns: [loans.columns[1]], rows: [[Buffer.from('Zoë!', 'latin1')]] })
    expect(unsas('cat latin')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/Row 1 of column "city".*\[ENCODING\]/),
    })
    expect(unsas('cat latin --encoding latin1').stdout).toBe('{"city":"Zoë!"}\n')
    expect(unsas('cat latin --invalid-text replace')).toMatchObject({
      stdout: '{"city":"Zo\ufffd!"}\n',
      stderr: expect.stringContaining('In 1 value'),
    })
  })

  test('is quiet when the pipe closes', async () => {
    const child = spawn(process.execPath, [BIN, 'cat', 'many'], { cwd: folder })
    const errors = child.stderr.toArray()
    child.stdout.once('data', () => child.stdout.destroy())
    expect([(await once(child, 'close'))[0], await errors]).toEqual([0, []])
  })

  test.skipIf(!existsSync('/dev/full'))('fails when the disk is full', () => {
    const result = unsas('cat many', { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] })
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('no space left') })
  })
})

test.for([
  ['cat nowhere', /no such file.*\[IO\]/],
  ['cat loans --columns nope', /no column "nope"/],
  ['cat loans --type opened', /column=type/],
  ['cat loans --type opened=whole', /one of number/],
  ['cat loans --columns ,', /at least one/],
  ['cat loans --limit -1', /whole number/],
  ['cat loans --format xml', /table, jsonl/],
  ['cat', /missing required argument/],
  ['inspekt loans', /Did you mean inspect/],
])('`%s` exits 2 with a message and no stack', ([line, why]) => {
  const { status, stdout, stderr } = unsas(line)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(why)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('no output lets a name steer the terminal', () => {
  save('steering', {
    columns: [{ name: 'n\u001b[31m\u009b', type: 'number', length: 8, format: 'DATE' }],
    rows: [[0.5]],
  })
  for (const line of [
    'cat steering --debug',
    'cat steering --columns q',
    'inspect steering',
    'inspect steering --json',
  ]) {
    const { stdout, stderr } = unsas(line)
    expect(stdout + stderr).toContain('31m')
    expect([...(stdout + stderr)].filter((character) => '\u001b\u009b'.includes(character))).toEqual([])
  }
})

test.skipIf(process.platform === 'win32')('a named pipe is read, and need not end for inspect to exit', async () => {
  spawnSync('mkfifo', [join(folder, 'pipe')])
  const child = spawn(process.execPath, [BIN, 'inspect', 'pipe', '--json'], { cwd: folder })
  const output = child.stdout.toArray()
  const pipe = createWriteStream(join(folder, 'pipe'))
  pipe.write(forge(loans))
  expect([(await once(child, 'close'))[0], JSON.parse(Buffer.concat(await output)).rowCount]).toEqual([0, 3])
  pipe.destroy()
})

test('--debug adds the stack', () => {
  expect(unsas('cat nowhere --debug').stderr).toMatch(/^\s+at /m)
})

test.for(['--help', 'cat --help', 'inspect --help', 'convert --help', 'query --help'])('%s has examples', (line) => {
  expect(unsas(line)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Examples:\n {2}unsas /) })
})
