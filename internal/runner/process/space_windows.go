package process

import "golang.org/x/sys/windows"

// diskSpace returns how many bytes this user may still write to a folder's disk, and the disk's size.
func diskSpace(folder string) (free, size uint64, err error) {
	path, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return 0, 0, err
	}
	err = windows.GetDiskFreeSpaceEx(path, &free, &size, nil)
	return free, size, err
}
