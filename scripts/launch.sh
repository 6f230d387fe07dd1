# Sourced by the launchers, which set $root, $module and $main. Builds the module if its sources changed, then runs it.

home=$root/.fairmatch
classes=
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

fail() {
  echo "fairmatch: $1" >&2
  exit 1
}

build() {
  command -v mvn >/dev/null || fail "Maven (mvn) is needed to build the command line, and is not on the PATH"
  mkdir -p "$home"
  # The lock is a link to its holder's process id, so one that a killed build left behind can be told from a live one.
  until ln -s $$ "$home/lock" 2>/dev/null; do
    [ -w "$home" ] || fail "cannot build, because $home is not writable"
    holder=$(readlink "$home/lock") || continue
    if kill -0 "$holder" 2>/dev/null || [ -d "/proc/$holder" ]; then
      sleep 1
    elif mkdir "$home/breaking-$holder" 2>/dev/null; then
      [ "$(readlink "$home/lock")" != "$holder" ] || rm -f "$home/lock"
      rmdir "$home/breaking-$holder"
    fi
  done
  trap 'rm -f "$home/lock"' EXIT
  trap 'exit 1' HUP INT TERM
  [ ! -d "$jars" ] || return 0

  echo "fairmatch: building $module, once" >&2
  rm -rf "$root"/*/target/launcher
  (cd "$root" && mvn -B -q -Dstyle.color=never -Dlauncher -Dmaven.test.skip -pl "$module" -am package) </dev/null >&2 ||
    fail "the build failed"
  built=$root/$module/target/launcher
  mv "$built"/*.jar "$built/dependency"
  # Earlier builds stay for a day, as a run may still be loading classes from one.
  find "$home" -name "$module-*" -prune -mtime +0 -exec rm -rf {} +
  mv "$built/dependency" "$jars"
}

command -v "$java" >/dev/null || fail "cannot find $java; install a JDK, 17 or later, or correct JAVA_HOME"

version=$(cd "$root" && find pom.xml ./*/pom.xml ./*/src/main -type f -exec cksum {} + | sort | cksum)
jars=$home/$module-${version%% *}
[ -d "$jars" ] || (build)

# In the C locale Java cannot open a file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
if [ -t 2 ]; then terminal=true; else terminal=false; fi

# A batch job wants throughput, not short pauses. A small young generation leaves the heap to data that lives to the end,
# and reuses pages that are already mapped. What survives once is moved once, into a heap that starts large enough to need no
# full collection. Java refuses two collectors, so the caller's choice comes first.
parallel='-XX:+UseParallelGC -XX:NewRatio=6 -XX:InitialRAMPercentage=12
  -XX:+AlwaysTenure -XX:InitialSurvivorRatio=50 -XX:MinSurvivorRatio=50'
case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-} " in
  *+Use*GC\ *) collector= ;;
  # MaxNewSize overrides NewRatio, and would take most of a small heap.
  *-Xmx??[mM]\ * | *-Xmx???[mM]\ *) collector=$parallel ;;
  *) collector="$parallel -XX:MaxNewSize=160m" ;;
esac
# Large pages spare a job that roams a large heap many address look-ups. Some Linux systems give them only on request.
if grep -qs '\[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then pages=-XX:+UseTransparentHugePages; else pages=; fi
# A short job waits for the compiler, so leave the interpreter sooner, and compile the same code into fewer callers.
compiler='-XX:Tier3BackEdgeThreshold=4000 -XX:MaxRecursiveInlineLevel=0 -XX:InlineSmallCode=1000'
# Standard output is for results.
warnings='-Xlog:disable -Xlog:all=warning:stderr -Xlog:cds*=off:stderr'

# Loading classes is half of a short run, so those of a small match are archived, once for each build and JDK.
archive_classes() {
  draft=$archive.$$
  "$java" -cp "$jars/*" "$main" generate --count 50 --out "$draft.csv" &&
    "$java" $vectors -XX:DumpLoadedClassList="$draft.list" -cp "$jars/*" "$main" match --members "$draft.csv" --out "$draft.out" &&
    "$java" $vectors -Xshare:dump -XX:SharedClassListFile="$draft.list" -XX:SharedArchiveFile="$draft" -cp "$jars/*" &&
    mv -f "$draft" "$archive" || touch "$archive"
  rm -f "$draft" "$draft.csv" "$draft.list" "$draft.out"
}

vectors='--add-modules jdk.incubator.vector'
if [ "$module" = examples ]; then
  jdk=$(ls -lL "$(command -v "$java")" | cksum)
  archive=$jars/classes-${jdk%% *}.jsa
  [ -e "$archive" ] || [ ! -w "$jars" ] || archive_classes </dev/null >/dev/null 2>&1
  [ ! -s "$archive" ] || classes=-XX:SharedArchiveFile=$archive
fi

set -f
exec "$java" $vectors $collector $pages $compiler $warnings ${classes:+"$classes"} \
  -Dfairmatch.terminal=$terminal ${JAVA_OPTS:-} -cp "$jars/*" "$main" "$@"
