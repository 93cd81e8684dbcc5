# Help that every world has. Each command also has a page of its own.
start newbie basics: |
  Type what you want to do, then press Enter.

    look                   see where you are; look <thing> for a closer look
    north, south, up...    walk; n, s, e, w, u and d are enough
    get, drop, inventory   handle things
    talk <someone>         hear what they have to say; some have quests
    say, tell, chat        speak to the room, to one player, or to everyone
    score, quest, map      see how you are doing
    recall                 go home when you are lost

  Most commands and names can be shortened.
