#!/bin/sh
# The last job: gather.sbatch VERB ARGUMENT... It does whatever the shards left, and writes the results.
#SBATCH --job-name=tabuleiro-gather
#SBATCH --output=tabuleiro-%j.log
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=2500M
set -eu
verb=$1
shift
exec tabuleiro "$verb" --jobs "$SLURM_CPUS_PER_TASK" "$@"
