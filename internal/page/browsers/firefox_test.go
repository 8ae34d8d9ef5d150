//go:build linux

package browsers

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/game/gametest"
)

// With port 0 Firefox takes a free one, and writes it into the profile. With no names to look up,
// it reaches nothing but the test's server.
const preferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("intl.accept_languages", "en");
`

// firefox is driven through Marionette, its own form of WebDriver, which needs no other program.
func firefox(t *testing.T) driver {
	path, profile := gametest.Need(t, "firefox-esr", "firefox"), t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	start(t, exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", profile))
	var port []byte
	listening := func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	}
	if !eventually(listening) {
		t.Fatal("Firefox never listened")
	}
	connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { connection.Close() })
	m := marionette{connection, bufio.NewReader(connection)}
	var greeting object
	if err := m.read(&greeting); err != nil {
		t.Fatal(err)
	}
	if _, err := m.call(command{name: "WebDriver:NewSession"}, object{}); err != nil {
		t.Fatal(err)
	}
	return m.call
}

// marionette exchanges messages of JSON, each after its length and a colon.
type marionette struct {
	connection net.Conn
	reader     *bufio.Reader
}

func (m marionette) read(message any) error {
	_ = m.connection.SetReadDeadline(time.Now().Add(timeout))
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return err
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(m.reader, data); err != nil {
		return err
	}
	return json.Unmarshal(data, message)
}

// call sends [0, id, name, parameters], and is answered with [1, id, error, result].
func (m marionette) call(c command, parameters object) (json.RawMessage, error) {
	request, _ := json.Marshal([]any{0, 1, c.name, parameters})
	if _, err := fmt.Fprintf(m.connection, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	var failure object
	var result struct{ Value json.RawMessage }
	if err := m.read(&[]any{nil, nil, &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("%v: %v", failure["error"], failure["message"])
	}
	return result.Value, nil
}
