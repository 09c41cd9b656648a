formatVersion: 1
timeZone: America/Chicago
