//go:build unix

package process

import "syscall"

// diskSpace returns how many bytes this user may still write to a folder's disk, and the disk's size.
func diskSpace(folder string) (free, size uint64, err error) {
	var disk syscall.Statfs_t
	err = syscall.Statfs(folder, &disk)
	block := uint64(disk.Bsize)
	return disk.Bavail * block, disk.Blocks * block, err
}
