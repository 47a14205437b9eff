"""From a lowered PTX launch to its verdict: the theorem about every schedule, or the schedule that shows a fault."""
