"""What the user gives: suites, arguments, assumptions and written contracts."""
