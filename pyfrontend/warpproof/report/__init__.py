"""What a check tells its user: the typed report, its timings and its terminal form."""
