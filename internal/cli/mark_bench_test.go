//go:build linux

package cli_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/runner/submission"
)

var classSize = flag.Int("groups", 40, "the size of the class, or of the smaller one, in the benchmarks of mark")

// BenchmarkMarkTenTimesTheGroups marks a zipped download with --no-tournament, and then one of ten times as many
// groups. No two groups have the same source, and one in four has a fault.
func BenchmarkMarkTenTimesTheGroups(b *testing.B) {
	smallTime, smallMemory := markDownload(b, *classSize)
	largeTime, largeMemory := markDownload(b, 10**classSize)
	b.ReportMetric(smallTime.Seconds(), "small-s")
	b.ReportMetric(float64(largeTime)/float64(smallTime), "times-time")
	b.ReportMetric(smallMemory, "small-MiB")
	b.ReportMetric(largeMemory, "large-MiB")
}

// markDownload returns how long a class takes, and the most memory that Tabuleiro itself holds.
func markDownload(b *testing.B, groups int) (elapsed time.Duration, mebibytes float64) {
	folder := b.TempDir()
	program, bot := read(mockProgram), read(starterBot)
	for i := range groups {
		own := fmt.Sprintf("int group_%d;\n", i)
		if i%4 == 0 {
			own += "#define FAULT \"jumps\"\n"
		}
		writeFiles(b, fmt.Sprintf("%s/class/Group %d_%d_assignsubmission_file", folder, i, 1000+i), map[string]string{
			"projeto/main.c": own + program,
			"bot/bot.c":      own + bot,
		})
	}
	zipFolder(b, folder+"/class", folder+"/download.zip")
	args := []string{"mark", "rastros", folder + "/download.zip", "--no-tournament"}
	command := exec.Command("tabuleiro", append(args, markingFlags(folder+"/marks")...)...)
	start := time.Now()
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	peak := make(chan float64)
	go func() { peak <- watchMemory(command.Process.Pid) }()
	if err := command.Wait(); err != nil {
		b.Fatal(err)
	}
	elapsed = time.Since(start)
	if rows := len(sheetIn(folder + "/marks")); rows != groups {
		b.Fatalf("%d groups have %d rows", groups, rows)
	}
	return elapsed, <-peak
}

func zipFolder(b *testing.B, folder, path string) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if err := archive.AddFS(os.DirFS(folder)); err != nil {
		b.Fatal(err)
	}
	if err := archive.Close(); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(path, data.Bytes(), 0o644); err != nil {
		b.Fatal(err)
	}
}

// peakMemory is the most that a running process has had, and 0 once it has ended. What the system tells its parent
// afterwards would include the compilers that it ran, and is never less than the parent's own.
func peakMemory(pid int) (mebibytes float64) {
	_, highest, _ := strings.Cut(read(fmt.Sprintf("/proc/%d/status", pid)), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(highest, &kibibytes)
	return kibibytes / 1024
}

// watchMemory follows a process to its end.
func watchMemory(pid int) (mebibytes float64) {
	for now := peakMemory(pid); now > 0; now = peakMemory(pid) {
		mebibytes = now
		time.Sleep(10 * time.Millisecond)
	}
	return mebibytes
}

// BenchmarkMark marks a class whose bots each think for some time. Their own cost is that of building them bare,
// of running Doxygen bare, and of running a bot bare as often as they moved. The runs of the interactive programs
// count against Tabuleiro.
func BenchmarkMark(b *testing.B) {
	b.Run("think=0ms", func(b *testing.B) { markThinkers(b, *classSize, 0) })
	// A third of the class plays a ninth of the games, and so takes under a minute.
	b.Run("think=30ms", func(b *testing.B) { markThinkers(b, *classSize/3, 30) })
}

func markThinkers(b *testing.B, groups, milliseconds int) {
	const start = "return argc == 3"
	class, out, scratch := b.TempDir(), b.TempDir(), b.TempDir()
	think := fmt.Sprintf("while (clock() < %d * CLOCKS_PER_SEC / 1000) {}\n", milliseconds)
	bot := "#include <time.h>\n" + strings.Replace(read(starterBot), start, think+start, 1)
	program := strings.NewReplacer(`"e5"`, `"d4"`, "'h'", "'e'", "'8'", "'5'", "h8", "e5").Replace(read(mockProgram))
	for i := range groups {
		writeFiles(b, fmt.Sprint(class, "/", i), map[string]string{"bot/bot.c": bot, "projeto/main.c": program})
	}
	mark := append([]string{"mark", "rastros:5", class}, markingFlags(out)...)
	total := cpuOf(1, func() { output(b, "tabuleiro", mark...) })

	own := time.Duration(groups) * (bareBuilds(b, class+"/0", scratch) + bareDoxygen(b, class+"/0", scratch))
	own += time.Duration(movesOfBots(out+"/tournament/games.csv")) * bareMove(b, scratch)
	b.ReportMetric(own.Seconds(), "own-s")
	b.ReportMetric(float64(total)/float64(own), "times-own")
}

// bareBuilds leaves the group's bot in scratch.
func bareBuilds(b *testing.B, group, scratch string) time.Duration {
	return cpuOf(10, func() {
		for _, source := range []string{"/projeto/main.c", "/bot/bot.c"} {
			build := []string{group + source, "-o", scratch + "/bot", "-lm"}
			output(b, "gcc", slices.Concat(submission.CourseCompiler.Flags, build)...)
		}
	})
}

func bareDoxygen(b *testing.B, group, scratch string) time.Duration {
	if doxygen.Available() != nil {
		return 0
	}
	paths := fmt.Sprintf("INPUT = %s/projeto\nOUTPUT_DIRECTORY = %s\n", group, scratch)
	writeFiles(b, scratch, map[string]string{"settings": doxygen.Settings + paths})
	return cpuOf(10, func() { output(b, "doxygen", scratch+"/settings") })
}

// bareMove has the bot write a new file each time, as it does in a game. To overwrite one costs more.
func bareMove(b *testing.B, scratch string) time.Duration {
	writeFiles(b, scratch, map[string]string{"in": "....2\n...*.\n.....\n.....\n1....\n"})
	return cpuOf(1000, func() {
		output(b, scratch+"/bot", scratch+"/in", scratch+"/out")
		_ = os.Remove(scratch + "/out")
	})
}

// cpuOf returns the mean time that the commands which a function runs take of the processor.
func cpuOf(times int, run func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	for range times {
		run()
	}
	return (used() - before) / time.Duration(times)
}

func movesOfBots(path string) int {
	games, _ := csv.NewReader(strings.NewReader(read(path))).ReadAll()
	total := 0
	for _, row := range games[1:] {
		moves, _ := strconv.Atoi(row[6])
		if slices.Contains(row[:2], "random") {
			moves /= 2
		}
		total += moves
	}
	return total
}
