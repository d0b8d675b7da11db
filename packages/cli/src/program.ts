import { statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Command, InvalidArgumentError, Option } from 'commander'

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
}

/** A list that comes before the source takes it in. It is the item that looks like one or, failing that, the last. */
function takeSource(options: (string[] | undefined)[]): string | undefined {
  const lists = options.filter((list): list is string[] => list !== undefined && list.length > 1)
  const isSource = (item: string, i: number) =>
    i > 0 &&
    (item === '-' ||
      /:\/\/|\.sas7bdat$/i.test(item) ||
      statSync(item, { throwIfNoEntry: false })?.isDirectory() === false)
  const list = lists.find((items) => items.some(isSource)) ?? lists.at(-1)
  return list?.splice(list.findLastIndex(isSource), 1)[0]
}

const SOURCE_HELP = 'a sas7bdat file, an http(s) URL, or - for standard input'

function withTextOptions(command: Command): Command {
  return command
    .option(
      '--encoding <name>',
      "the text's true encoding, if the file's own claim is wrong (utf-8, cp1252, shift-jis, …)",
    )
    .addOption(
      new Option('--invalid-text <action>', 'what to do with text that does not decode (default: error)').choices([
        'error',
        'replace',
      ]),
    )
}

export const program = new Command('unsas')
  .description('Get data out of SAS files, with no SAS.')
  .version(createRequire(import.meta.url)('../package.json').version)
  .option('--debug', 'print the stack trace of an error')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help for the options and examples.')
  .exitOverride()
  .addHelpText(
    'after',
    `
Examples:
  unsas inspect loans.sas7bdat              list the columns and metadata
  unsas cat loans.sas7bdat                  look at the first rows
  unsas cat loans.sas7bdat > loans.jsonl    write every row as JSON Lines

Data goes to stdout and messages to stderr. The exit code is 0 on success and 2 on an error.`,
  )

withTextOptions(
  program
    .command('inspect')
    .description("list a data set's columns and metadata, without reading its rows")
    .argument('<source>', SOURCE_HELP)
    .option('--json', 'print JSON')
    .addOption(
      new Option(
        '--structure',
        'check the whole file and dump its layout for a bug report: no values, names or labels',
      ).conflicts(['encoding', 'invalidText']),
    ),
)
  .addHelpText(
    'after',
    `
Examples:
  unsas inspect loans.sas7bdat
  unsas inspect loans.sas7bdat --json | jq .rowCount
  unsas inspect broken.sas7bdat --structure > report.json`,
  )
  .action(async (source, flags) => (await import('./inspect.js')).inspect(source, flags))

withTextOptions(
  program
    .command('cat')
    .description('print rows: a table of the first ones on a terminal, otherwise all of them as JSON Lines')
    .usage('[options] <source>')
    .argument('[source]', SOURCE_HELP)
    .addOption(new Option('--format <format>', 'how to print the rows').choices(['table', 'jsonl']))
    .option('--columns <names...>', 'only these columns, in this order: a b, or a,b')
    .option('--offset <n>', 'skip this many rows', wholeNumber)
    .option('--limit <n>', 'print at most this many rows (default for a table: 20)', wholeNumber)
    .option('--type <column=type...>', 'read a column as number, date, datetime, duration, time, string or bytes')
    .option('--raw', 'values as SAS stores them: dates stay numbers, blank text stays ""'),
)
  .option('--threads <n>', 'use at most this many threads', wholeNumber)
  .addHelpText(
    'after',
    `
Examples:
  unsas cat loans.sas7bdat --columns loan_id,balance --offset 1000 --limit 5
  unsas cat loans.sas7bdat --format jsonl > loans.jsonl
  unsas cat loans.sas7bdat --type opened=number --encoding cp1250
  gunzip -c loans.sas7bdat.gz | unsas cat -`,
  )
  .action(async (source, flags, command: Command) => {
    const named =
      source ?? takeSource([flags.type, flags.columns]) ?? command.error("error: missing required argument 'source'")
    await (await import('./cat.js')).cat(named, flags)
  })
