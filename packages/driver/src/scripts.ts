// What the shell on the server does. The shell owns the run: when its channel closes, for whatever reason, it stops SAS
// and removes the folder. So neither needs a second channel, nor the client to be alive.
import { printing, quote } from '@unsas/ssh'
import type { ServerOptions } from './options.js'
import { resultName } from './program.js'

export const FOLDER_PREFIX = 'unsas-run-'
export const LOG_FOLLOWS = '--- log ---'

const SAS_OPTIONS = '-noterminal -nodms -nonews -rsasuser -nosyntaxcheck -loglangeng -linesize max -pagesize max'.split(
  ' ',
)
/** A log that is longer has lost its end, which is an error. */
const MOST_LOG_BLOCKS = 1024

/** The shell leads its process group, so a signal to that reaches SAS under any wrapper. SAS gets 10 s to close its files. */
const FINISH = `finish() {
  trap '' HUP PIPE TERM; trap - 0
  if [ -f "$dir/started" ]; then
    kill -s TERM -- -$$ || kill -s TERM $!
    n=0
    while [ -p "$dir/alive" ] && [ ! -f "$dir/ended" ] && [ $n -lt 100 ]; do sleep 0.1 || { sleep 1; n=$((n + 9)); }; n=$((n + 1)); done
    [ -f "$dir/ended" ] || stuck=1
  fi
  cd / && rm -rf "$dir"
  [ -z "$stuck" ] || kill -s KILL -- -$$
} >/dev/null 2>&1`

export function prepareScript(folder: string, program: Uint8Array): string {
  return `dir=${quote(folder)}; stuck=
${FINISH}
mkdir -m 700 "$dir" && trap finish 0 && trap exit HUP PIPE TERM && cd "$dir" && echo "$(uname -n) $$" > owner &&
${printing(program)} > program.sas && : > started`
}

/** It prints SAS's exit status and the results' sizes, the command's last words, and the log. */
export function runScript(results: readonly number[], { sasCommand = 'sas', sasOptions = [] }: ServerOptions): string {
  const command = [sasCommand].flat().map(quote).join(' ')
  const flags = [...SAS_OPTIONS, ...sasOptions].map(quote).join(' ')
  const sizes = results.map((step) => ` $({ wc -c < ${resultName(step)}.sas7bdat; } 2>/dev/null || echo 0)`).join('')
  // Whatever SAS starts holds descriptor 9, so `cat` ends only when all of it has. The report waits for SAS alone.
  return `[ -f "$dir/started" ] && mkfifo alive && {
  ( trap '' TERM; cat < alive > /dev/null; : > ended ) > /dev/null 2>&1 &
  ${command} -sysin "$dir/program.sas" -log "$dir/log" -print "$dir/listing" ${flags} 9> alive > output 2>&1
  status=$?; echo $status${sizes}
  rm -f started
  tail -n 20 output; echo; echo '${LOG_FOLLOWS}'
  dd if=log bs=65536 count=${MOST_LOG_BLOCKS} 2>/dev/null; :
}`
}

/**
 * Removes this account's folders whose shell is gone, and stops the `orphans`, whose shell has lost its client but does
 * not know yet, and may not heed a signal while it waits for input. Another host's folder on a shared disk is left for a week.
 */
export function sweepScript(workDir: string, orphans: readonly string[]): string {
  return `( for d in ${quote(workDir)}/${FOLDER_PREFIX}*; do
  [ -d "$d" ] && [ ! -h "$d" ] && [ -O "$d" ] || continue
  host=; pid=; read -r host pid < "$d/owner"
  if [ "$host" != "$(uname -n)" ]; then [ -z "$(find "$d" -prune -mtime +7)" ] || rm -rf "$d"
  elif ! kill -0 "$pid"; then rm -rf "$d"
  else case $d in ${["''", ...orphans.map(quote)].join('|')}) kill -s TERM -- "-$pid"
    { [ ! -f "$d/started" ] || sleep 10; [ ! -d "$d" ] || { kill -s KILL -- "-$pid"; rm -rf "$d"; }; } & ;; esac
  fi
done ) > /dev/null 2>&1`
}
