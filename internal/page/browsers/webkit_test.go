//go:build linux

package browsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"testing"

	"tabuleiro/internal/game/gametest"
)

func webKit(t *testing.T) driver {
	path := gametest.Need(t, "WebKitWebDriver")
	display, port := virtualDisplay(t), freePort(t)
	start(t, exec.Command(path, "--host=127.0.0.1", fmt.Sprint("--port=", port)),
		"DISPLAY="+display, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	address := fmt.Sprint("127.0.0.1:", port)
	listening := func() bool {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			connection.Close()
		}
		return err == nil
	}
	if !eventually(listening) {
		t.Fatal("WebKitWebDriver never listened")
	}
	sessions := "http://" + address + "/session"
	var session struct{ SessionID string }
	value, err := post(sessions, object{"capabilities": object{}})
	if err == nil {
		err = json.Unmarshal(value, &session)
	}
	if err != nil {
		t.Fatal(err)
	}
	return func(c command, parameters object) (json.RawMessage, error) {
		return post(sessions+"/"+session.SessionID+"/"+c.path, parameters)
	}
}

// virtualDisplay starts an X server, since WebKitGTK cannot run without one.
func virtualDisplay(t *testing.T) string {
	server := exec.Command(
		gametest.Need(t, "Xvfb"),
		"-displayfd",
		"1",
		"-screen",
		"0",
		"1280x900x24",
		"-nolisten",
		"tcp",
	)
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	var number int
	if _, err := fmt.Fscanln(out, &number); err != nil {
		t.Fatal("Xvfb named no display:", err)
	}
	return fmt.Sprint(":", number)
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func post(url string, parameters object) (json.RawMessage, error) {
	body, _ := json.Marshal(parameters)
	client := http.Client{Timeout: timeout}
	response, err := client.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", response.Status, answer.Value)
	}
	return answer.Value, nil
}
