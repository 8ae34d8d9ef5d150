package launch

import (
	"crypto/rand"
	"os"
	"strings"

	"tabuleiro/internal/base/disk"
)

const teacherRoute = "/#/teacher?secret="

// keepTeacherLink writes the link to the teacher's page to a file that only its owner can read,
// and returns it with its secret. The secret lasts until the file is deleted.
func keepTeacherLink(path, url string) (link, secret string, err error) {
	old, _ := os.ReadFile(path)
	_, secret, _ = strings.Cut(strings.TrimSpace(string(old)), teacherRoute)
	if fresh := rand.Text(); len(secret) != len(fresh) {
		secret = fresh
	}
	link = url + teacherRoute + secret
	if string(old) == link+"\n" {
		return link, secret, nil
	}
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		file.Close() // its replacement keeps this mode
	}
	return link, secret, disk.Replace(path, []byte(link+"\n"))
}
