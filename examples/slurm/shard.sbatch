#!/bin/sh
# One shard of a job array: shard.sbatch SHARDS VERB ARGUMENT... It may be stopped and run again at any time.
#SBATCH --job-name=tabuleiro-shard
#SBATCH --output=tabuleiro-%A-%a.log
#SBATCH --open-mode=append
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=2500M
#SBATCH --requeue
set -eu
shards=$1
verb=$2
shift 2
exec tabuleiro "$verb" --jobs "$SLURM_CPUS_PER_TASK" --shard "$SLURM_ARRAY_TASK_ID/$shards" "$@"
