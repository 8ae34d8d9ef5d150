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
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"tabuleiro/internal/runner/submission"
)

var smallClass = flag.Int("groups", 40, "the size of the smaller class of BenchmarkMarkTenTimesTheGroups")

// BenchmarkMarkTenTimesTheGroups marks a zipped download with --no-tournament, and then one of ten times as many
// groups. No two groups have the same source, and one in four has a fault.
func BenchmarkMarkTenTimesTheGroups(b *testing.B) {
	smallTime, smallMemory := markDownload(b, *smallClass)
	largeTime, largeMemory := markDownload(b, 10**smallClass)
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

// watchMemory follows a process to its end. What the system tells its parent would include the compilers it ran.
func watchMemory(pid int) (mebibytes float64) {
	highest := regexp.MustCompile(`VmHWM:\s*(\d+) kB`)
	for {
		found := highest.FindStringSubmatch(read(fmt.Sprintf("/proc/%d/status", pid)))
		if found == nil {
			return mebibytes
		}
		kibibytes, _ := strconv.ParseFloat(found[1], 64)
		mebibytes = kibibytes / 1024
		time.Sleep(10 * time.Millisecond)
	}
}

// BenchmarkMark marks 40 groups, whose bots each think for some time. Their own cost is that of
// building them bare, and of running a bot bare as often as they moved.
func BenchmarkMark(b *testing.B) {
	for _, thought := range []int{0, 30} {
		b.Run(fmt.Sprintf("think=%dms", thought), func(b *testing.B) { markThinkers(b, thought) })
	}
}

func markThinkers(b *testing.B, milliseconds int) {
	const groups, start = 40, "return argc == 3"
	class, out, scratch := b.TempDir(), b.TempDir(), b.TempDir()
	think := fmt.Sprintf("while (clock() < %d * CLOCKS_PER_SEC / 1000) {}\n", milliseconds)
	bot := "#include <time.h>\n" + strings.Replace(read(starterBot), start, think+start, 1)
	program := strings.NewReplacer(`"e5"`, `"d4"`, "'h'", "'e'", "'8'", "'5'", "h8", "e5").Replace(read(mockProgram))
	for i := range groups {
		writeFiles(b, fmt.Sprint(class, "/", i), map[string]string{"bot/bot.c": bot, "projeto/main.c": program})
	}
	total := cpuOf(b, 1, "tabuleiro", append([]string{"mark", "rastros:5", class}, markingFlags(out)...)...)

	var own time.Duration
	for _, source := range []string{"/0/projeto/main.c", "/0/bot/bot.c"} {
		build := []string{class + source, "-o", scratch + "/bot", "-lm"}
		own += groups * cpuOf(b, 10, "gcc", slices.Concat(submission.CourseCompiler.Flags, build)...)
	}
	writeFiles(b, scratch, map[string]string{"in": "....2\n...*.\n.....\n.....\n1....\n"})
	move := cpuOf(b, 200, scratch+"/bot", scratch+"/in", scratch+"/out")
	own += time.Duration(movesOfBots(out+"/tournament/games.csv")) * move
	b.ReportMetric(own.Seconds(), "own-s")
	b.ReportMetric(float64(total)/float64(own), "times-own")
}

// cpuOf returns the mean time that a command takes of the processor.
func cpuOf(b *testing.B, times int, name string, args ...string) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	for range times {
		output(b, name, args...)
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
