//go:build linux

package cli_test

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"tabuleiro/internal/api"
	"tabuleiro/internal/api/club"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
	"tabuleiro/internal/savefile"
)

const loadTime = 15 * time.Second

// delays collects how long things took.
type delays struct {
	sync.Mutex
	all []time.Duration
}

func (d *delays) add(since time.Time) {
	d.Lock()
	defer d.Unlock()
	d.all = append(d.all, time.Since(since))
}

// report also stops the server.
func (d *delays) report(b *testing.B, s *server) {
	b.ReportMetric(peakMemory(s.Process.Pid), "MiB")
	s.kill()
	d.Lock()
	defer d.Unlock()
	slices.Sort(d.all)
	b.ReportMetric(float64(len(d.all)), "answers")
	b.ReportMetric(float64(d.all[len(d.all)/2])/1e6, "ms-median")
	b.ReportMetric(float64(d.all[len(d.all)*99/100])/1e6, "ms-p99")
}

// BenchmarkClass has 30 pupils in all three games, who each think for about a second. In
// "club-and-analysis", the replies to 15 of them are timed while the others analyse.
func BenchmarkClass(b *testing.B) {
	for _, activity := range []string{"club", "perfect", "club-and-analysis", "hint", "review"} {
		b.Run(activity, func(b *testing.B) {
			s, until := startServer(b, b.TempDir()), time.Now().Add(loadTime)
			var waits delays
			var class sync.WaitGroup
			for i := range 30 {
				g := gametest.Game(b, []string{"rastros:7", "quarto", "velha", "rastros", "velha:15x15:5"}[i%5])
				doing, timed := activity, &waits
				if activity == "club-and-analysis" {
					doing = "club"
					if i%2 == 1 {
						doing, timed = "analyse", &delays{}
					}
				}
				class.Go(func() { pupil(b, s, g, gametest.Seeded(i), doing, timed, until) })
			}
			if activity == "club-and-analysis" {
				time.Sleep(loadTime + time.Second)
			} else {
				class.Wait()
			}
			waits.report(b, s)
			class.Wait()
		})
	}
}

func pupil(b *testing.B, s *server, g game.Game, random *rand.Rand, activity string, waits *delays, until time.Time) {
	thinker, r := &engine.Engine{Random: random}, record.New(g.Start())
	move := func() {
		move, _ := thinker.Choose(b.Context(), engine.Club, r.Position())
		r, _ = r.Play(move)
	}
	time.Sleep(time.Duration(random.IntN(1000)) * time.Millisecond)
	for ; time.Now().Before(until); time.Sleep(time.Second) {
		move()
		for activity == "review" && !r.Position().Outcome().Over {
			move()
		}
		if activity == "review" || !r.Position().Outcome().Over {
			request := api.PlayRequest{Link: play.New(r).Link(), Action: play.Action{Kind: play.Kind(activity)}}
			if level, err := engine.ParseLevel(activity); err == nil {
				request.Action = play.Action{Kind: play.Delegate, Level: level}
			}
			asked := time.Now()
			answer, err := s.call("/ui/play", "", request)
			if err != nil || answer["code"] != nil {
				if activity != "analyse" { // which is cut off at the end
					b.Error(err, answer["message"])
				}
				return
			}
			waits.add(asked)
			state, _ := play.ParseLink(answer["link"].(string))
			r = state.History
		}
		if r.Position().Outcome().Over {
			r = record.New(g.Start())
		}
	}
}

// BenchmarkRooms times each move from its sending to its arrival on the opponent's socket.
// Every game has two sockets, and the load itself runs on the same cores as the server.
func BenchmarkRooms(b *testing.B) {
	for _, load := range [][2]int{{1000, 1}, {2000, 1}, {2000, 2}, {2000, 3}} {
		b.Run(fmt.Sprintf("games=%d/rate=%d", load[0], load[1]), func(b *testing.B) {
			s := startServer(b, b.TempDir())
			var waits delays
			var playing sync.WaitGroup
			begin := make(chan struct{})
			for i := range load[0] {
				at := s.openTable(b, i)
				sockets := [2]*websocket.Conn{s.watch(b, at), s.watch(b, at)}
				playing.Go(func() {
					<-begin
					gap := time.Second / time.Duration(load[1])
					next, until := time.Now().Add(gap*time.Duration(i)/time.Duration(load[0])), time.Now().Add(loadTime)
					for ; time.Now().Before(until); next = next.Add(gap) {
						time.Sleep(time.Until(next))
						mover := at.played % 2
						err := s.playOn(at)
						if err == nil {
							err = awaitMove(b.Context(), sockets[1-mover], at.played)
						}
						waits.add(next)
						if err != nil {
							b.Error(err)
							return
						}
					}
				})
			}
			close(begin)
			playing.Wait()
			waits.report(b, s)
		})
	}
}

func (s *server) watch(b *testing.B, at *table) *websocket.Conn {
	socket, _, err := websocket.Dial(b.Context(), s.url+at.path+"/watch", nil) //nolint:bodyclose // the socket owns it
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

func awaitMove(ctx context.Context, socket *websocket.Conn, plies int) error {
	var room struct{ Moves []string }
	for len(room.Moves) < plies {
		_, data, err := socket.Read(ctx)
		if err != nil {
			return err
		}
		_ = json.Unmarshal(data, &room)
	}
	return nil
}

// BenchmarkReviewTime reviews a game that nearly fills the largest board, within half a second.
func BenchmarkReviewTime(b *testing.B) {
	path := filepath.Join(b.TempDir(), "game.txt")
	long := gametest.LongGame(gametest.Game(b, "velha:19x19:5"), gametest.Seeded(1))
	if err := savefile.Save(path, long); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		output(b, "tabuleiro", "review", path, "--time", "500ms", "--json")
	}
}

// BenchmarkFairness times a cheap request while costly ones, all different, fill the cores.
func BenchmarkFairness(b *testing.B) {
	large := gametest.Record(b, "velha:15x15:5", "h8")
	for _, c := range []struct {
		name          string
		count         int
		costly, cheap play.Action
	}{
		{"analysis-among-analyses", 10, play.Action{Kind: play.Analyse}, play.Action{Kind: play.Analyse}},
		{
			"hint-among-perfect-moves", 30,
			play.Action{Kind: play.Delegate, Level: engine.Perfect}, play.Action{Kind: play.Hint},
		},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := startServer(b, b.TempDir())
			var waits delays
			var others sync.WaitGroup
			for _, move := range large.Position().Moves()[:c.count] {
				r, _ := large.Play(move)
				request := api.PlayRequest{Link: play.New(r).Link(), Action: c.costly}
				others.Go(func() { _, _ = s.call("/ui/play", "", request) })
			}
			time.Sleep(200 * time.Millisecond)
			for _, move := range gametest.Position(b, "velha", "").Moves() {
				asked := time.Now()
				request := api.PlayRequest{Link: "#/play?game=velha&moves=" + string(move), Action: c.cheap}
				if _, err := s.call("/ui/play", "", request); err != nil {
					b.Error(err)
				}
				waits.add(asked)
			}
			waits.report(b, s)
			others.Wait()
		})
	}
}

// storeGames adds finished games to the database of a server that has stopped.
func storeGames(b *testing.B, data string, count int) {
	const insert = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < ?)
		INSERT INTO rooms (id, game, moves, resigned, rematch, number, created, updated,
			salt, token1, nickname1, token2, nickname2, finished)
		SELECT format('%05x', i), 'rastros:7', 'd4 e3 f4 f5 e6 d5 c4 c3 d2 c2 b2 a1', 0, '', i%16, i, i,
			i, '', 'Ana', '', 'Rui', 1 FROM n`
	db, err := sql.Open("sqlite", filepath.Join(data, "rooms.db"))
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(insert, count); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkStoredGames starts a server that has many finished games, and asks for the teacher's page
// with 15 tables on it.
func BenchmarkStoredGames(b *testing.B) {
	for _, games := range []int{2000, 200_000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			data := b.TempDir()
			startServer(b, data).kill()
			storeGames(b, data, games)
			began := time.Now()
			s, secret := startServer(b, data), teachersSecret(data)
			b.ReportMetric(float64(time.Since(began))/1e6, "ms-start")
			var waits delays
			_, err := s.call("/ui/startMeeting", secret, classroom.Agenda{After: 1, Game: "rastros:7", Tables: 15})
			for i := 0; i < 300 && err == nil; i++ {
				asked := time.Now()
				_, err = s.call("/ui/hall", secret, club.HallRequest{Most: 120})
				waits.add(asked)
			}
			if err != nil {
				b.Fatal(err)
			}
			waits.report(b, s)
		})
	}
}
