"""What envsmith keeps between commands: archives, unpacked packages and bytecode."""
