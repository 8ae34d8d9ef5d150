#!/bin/sh
# Shares a tournament or a marking among the nodes of a Slurm cluster. For example:
#
#   submit.sh 50 arena rastros submissions/ --out cup
#   submit.sh 50 mark rastros download.zip --out marks
#
# Every node needs tabuleiro on its PATH, and must see this folder at the same path.
set -eu
if [ $# -lt 2 ]; then
  echo "usage: $0 SHARDS arena|mark ARGUMENT..." >&2
  exit 2
fi
shards=$1
shift
here=$(dirname "$0")

array=$(sbatch --parsable --array="1-$shards" "$here/shard.sbatch" "$shards" "$@")
array=${array%;*} # without the name of the cluster
echo "Submitted the shards as job $array"

# "afterany" also gathers if a shard has failed. The gathering job then does what that shard left.
sbatch --dependency="afterany:$array" "$here/gather.sbatch" "$@"
