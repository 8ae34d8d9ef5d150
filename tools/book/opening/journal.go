package opening

import (
	"fmt"
	"os"
	"strings"
	"sync"
)

// Journal keeps each result of a build in a file as soon as it is known. A build that is run
// again reads them back, and so goes on where it stopped.
type Journal struct {
	lock    sync.Mutex
	file    *os.File
	results map[string]string
}

// OpenJournal opens a journal, or starts one.
func OpenJournal(path string) (*Journal, error) {
	data, err := os.ReadFile(path)
	if err != nil && !os.IsNotExist(err) {
		return nil, err
	}
	whole := string(data[:strings.LastIndex(string(data), "\n")+1]) // the last line may be cut short
	j := &Journal{results: map[string]string{}}
	for line := range strings.Lines(whole) {
		question, result, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		j.results[question] = result
	}
	if j.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644); err != nil {
		return nil, err
	}
	return j, os.Truncate(path, int64(len(whole)))
}

// Close closes the file.
func (j *Journal) Close() error { return j.file.Close() }

// Len counts the results.
func (j *Journal) Len() int {
	j.lock.Lock()
	defer j.lock.Unlock()
	return len(j.results)
}

// recall returns the result of a question about a position, and works it out only once.
func (j *Journal) recall(kind, key string, work func() (string, error)) (string, error) {
	question := fmt.Sprintf("%s %x", kind, key)
	j.lock.Lock()
	result, known := j.results[question]
	j.lock.Unlock()
	if known {
		return result, nil
	}
	result, err := work()
	if err != nil {
		return "", err
	}
	j.lock.Lock()
	defer j.lock.Unlock()
	j.results[question] = result
	_, err = fmt.Fprintf(j.file, "%s\t%s\n", question, result)
	return result, err
}
