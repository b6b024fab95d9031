"""Rule packs: the YAML that holds every table, number, profile, price and ruling."""
