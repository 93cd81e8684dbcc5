numbers: {start_coins: 1000}
kingdoms: {found_level: 1}
