"""The provers that the options ask for, with the folder of the entry's goals."""

import hashlib

from warpproof.decide.provers import DEFAULT_GUIDE, Provers
from warpproof.inputs.suite import Entry
from warpproof.lean.storage import cache_folder
from warpproof.obligation.goal_folder import GoalFolder
from warpproof.obligation.names import module_name
from warpproof.run.options import Options


def goal_folder(entry: Entry, options: Options) -> GoalFolder:
    # Entries of different projects share names, and the cache.
    project = hashlib.sha256(str(entry.resolve(entry.target).absolute()).encode()).hexdigest()[:16]
    return GoalFolder((options.goal_folder or cache_folder() / "goals" / project) / module_name(entry))


def provers_of(entry: Entry, options: Options) -> Provers:
    folder = goal_folder(entry, options)
    return Provers(folder, folder.proofs(), options.guide or DEFAULT_GUIDE, options.prover, options.prover_model)
