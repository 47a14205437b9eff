"""Calls a launcher once on real tensors. TileLens runs this file: `tile-sanitizer launch_once.py CALL_AS_JSON`."""

import json
import runpy
import sys

import torch

call = json.loads(sys.argv[1])
tensors = {
    name: torch.ones(tensor["shape"], dtype=getattr(torch, tensor["dtype"])) for name, tensor in call["tensors"].items()
}
runpy.run_path(call["file"])[call["function"]](**tensors, **call["constants"])
