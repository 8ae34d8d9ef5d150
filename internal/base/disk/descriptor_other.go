//go:build !unix

package disk

import (
	"errors"
	"os"
)

func openDescriptor(string) (*os.File, error) { return nil, errors.ErrUnsupported }
