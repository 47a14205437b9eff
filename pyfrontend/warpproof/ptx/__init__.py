"""From a PTX file and an input.json to the text of a Lean `Launch`. The entry point is `load.load`."""
