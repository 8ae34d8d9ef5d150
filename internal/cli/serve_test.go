//go:build linux

package cli_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

// server is the real program, serving on loopback.
type server struct {
	*exec.Cmd
	url    string
	client *http.Client
}

func startServer(t testing.TB, data string) *server {
	t.Helper()
	s := &server{Cmd: exec.Command("tabuleiro", "serve", "--addr", "127.0.0.1:0", "--no-open", "--data", data)}
	s.client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 4000}}
	out, _ := s.StdoutPipe()
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.kill)
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("the server did not start:", err)
	}
	s.url = strings.TrimSpace(line)
	return s
}

func (s *server) kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
	s.client.CloseIdleConnections()
}

func teachersSecret(data string) string {
	link, _ := os.ReadFile(filepath.Join(data, "teacher-link.txt"))
	_, secret, _ := strings.Cut(strings.TrimSpace(string(link)), "secret=")
	return secret
}

type fields = map[string]any

// call returns the last line of a successful answer.
func (s *server) call(path, token string, body any) (fields, error) {
	answer, err := s.ask(path, token, body)
	object, _ := answer.(fields)
	return object, err
}

// ask is call for an answer that may not be an object.
func (s *server) ask(path, token string, body any) (answer any, err error) {
	method, data := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		data, _ = json.Marshal(body)
	}
	request, _ := http.NewRequest(method, s.url+path, bytes.NewReader(data))
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if data, err = io.ReadAll(response.Body); err != nil || response.StatusCode >= 300 {
		return nil, fmt.Errorf("%s %s: %w", response.Status, data, err)
	}
	data = bytes.TrimSpace(data)
	return answer, json.Unmarshal(data[bytes.LastIndexByte(data, '\n')+1:], &answer)
}

// table is a room, and the game that will be played in it.
type table struct {
	path   string
	tokens [2]string
	moves  []game.Move
	played int
}

func (s *server) openTable(t testing.TB, seed int) *table {
	g := gametest.Game(t, "velha:19")
	created, err := s.call("/api/rooms", "", fields{"game": g.Name()})
	if err != nil {
		t.Fatal(err)
	}
	path := fmt.Sprint("/api/rooms/", created["id"])
	joined, _ := s.call(path+"/join", "", fields{})
	moves := g.Start().Moves()
	gametest.Seeded(seed).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	tokens := [2]string{fmt.Sprint(created["token"]), fmt.Sprint(joined["token"])}
	return &table{path: path, tokens: tokens, moves: moves}
}

func (s *server) playOn(at *table) error {
	_, err := s.call(at.path+"/moves", at.tokens[at.played%2], fields{"move": at.moves[at.played], "ply": at.played})
	if err == nil {
		at.played++
	}
	return err
}

func TestNoAcknowledgedMoveIsLostToKill9(t *testing.T) {
	data, random, total := t.TempDir(), gametest.Seeded(1), 0
	var tables []*table
	for round := range gametest.Sized(3, 100) + 1 {
		s := startServer(t, data)
		for _, at := range tables {
			got, err := s.call(at.path, "", nil)
			want := strings.TrimSuffix(fmt.Sprint(at.moves[:at.played]), "]")
			if err != nil || !strings.HasPrefix(fmt.Sprint(got["moves"]), want) {
				t.Fatalf("round %d: %d moves were acknowledged, and the room has %v: %v",
					round, at.played, got["moves"], err)
			}
		}
		if len(tables) == 0 || tables[0].played > 200 {
			tables = nil
			for seed := range 16 {
				tables = append(tables, s.openTable(t, seed))
			}
		}
		var playing sync.WaitGroup
		for _, at := range tables {
			total -= at.played
			_ = s.playOn(at)
			playing.Go(func() {
				for at.played < len(at.moves) && s.playOn(at) == nil { //nolint:revive // until the server dies
				}
			})
		}
		time.Sleep(time.Duration(random.IntN(60)) * time.Millisecond)
		s.kill()
		playing.Wait()
		for _, at := range tables {
			total += at.played
		}
	}
	t.Logf("%d moves were acknowledged", total)
	if total < 16 {
		t.Fail()
	}
}

func TestATakenPortOrDatabaseIsAnErrorAndTheSecretIsNotPrinted(t *testing.T) {
	data := t.TempDir()
	s := startServer(t, data)
	for want, args := range map[string][]string{
		"cannot listen on": {"--addr", strings.TrimPrefix(s.url, "http://"), "--data", t.TempDir()},
		"in use by":        {"--addr", "127.0.0.1:0", "--data", data},
	} {
		args = append([]string{"serve", "--no-open", "--lang", "en"}, args...)
		said, err := exec.Command("tabuleiro", args...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), want) || strings.Contains(string(said), "secret") {
			t.Errorf("got %s, %v", said, err)
		}
	}
	path := filepath.Join(data, "teacher-link.txt")
	secret := teachersSecret(data)
	s.kill()
	if _, err := startServer(t, data).call("/ui/hall", secret, fields{}); err != nil {
		t.Error("the secret did not outlive a restart:", err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("others can read the link: %v", err)
	}
}
