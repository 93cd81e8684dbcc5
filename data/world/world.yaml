name: Kingsgate
start: gatehouse/arch
recall: capital/temple

greeting: |
  {art}{yellow}       _   _   _           _   _   _
        | |_| |_| |_________| |_| |_| |
        |         |  _____  |         |
        |    []   | /     \ |   []    |
        |_________|_|     |_|_________|{/}
  {/art}
                {bold}Kingsgate{/}

  The king has stepped out. The realm is open to offers.

motd: |
  Type {bold}help{/} to learn the ropes, or {bold}newbie{/} and your question to ask other players.

credits: |
  This world comes with Kingsgate, under the same licence. Change anything.
