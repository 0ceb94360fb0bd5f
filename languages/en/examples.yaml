# Sentences that test the pack. `avatar languages` runs them. Model-labelled.
version: 1

# Steps, as `avatar do` takes them, and wordings with | between them. "-" is left to the model.
requests:
  - "grimace": >-
      Make a funny face. | Can you pull a face? | do a weird face for me | Pull another one of your faces | Give me your funniest face | Show me a funny face please | One more grimace! | I want to see a funny face | make faces | make a face at me | Can you make a different face? | Could you do another funny face, please? | how about a funny face | let's see your weirdest face | make me a funny face | grimace
  - "grimace:goofy": >-
      Please make a goofy face. | Pull a silly face | look silly | make your silliest face | Do something goofy with your face
  - "grimace:crossed": >-
      Cross your eyes. | can you go cross-eyed | make your eyes cross | Make a cross-eyed face
  - "grimace:opposite": >-
      Look in two directions at once | make chameleon eyes | point your eyes in opposite directions
  - "grimace:wiggle": >-
      Wiggle your eyes | make googly eyes | wiggle your eyebrows for me
  - "grimace:cheeky": >-
      Stick your tongue out! | stick out your tongue at me | make a cheeky face | show me your tongue
  - "grimace:squishy": >-
      Scrunch up your face | make a squishy face
  - "grimace:fish": >-
      Make a fish face | do fish lips | can you do a face like a fish
  - "grimace:peekaboo": >-
      Peekaboo! | let's play peek-a-boo | Play peekaboo with me
  - "look:left, look:right, look:center": Look around | Can you look around the room?
  - "eye_roll": >-
      Roll your eyes. | give me an eye roll | could you roll your eyes for me real quick | do the eye roll again | Roll your eyes at me
  - "nod": >-
      Nod. | nod your head please | Give me a nod | Would you mind nodding? | Just nod. | nod your head up and down | can you please nod for me | Nod in agreement | I'd like to see you nod | Could I get a little nod? | Hey Vision, nod | Vision, not | vision knot. | Nod, Vision. | do you think you could nod
  - "head_shake": >-
      Shake your head. | shake your head no | shake your head from side to side | Give me a head shake | Can you shake your head for me please?
  - "wink": >-
      Wink! | wink at me | give us a wink | Wink with your left eye | can you wink at the camera | Throw me a wink
  - "wave": >-
      Wave. | wave hello | Wave at me | wave goodbye to everyone | Give us a big wave! | wave to the kids | Wave your hand | Can you wave hi to us? | would you be so kind as to wave | wave bye-bye | Wave with your right hand | Hey robot, wave! | Please wave to the audience | wave for me will you | Can you give me a wave please | Time to wave | Wave at them | Let me see you wave | Good morning, can you wave?
  - "dance": >-
      Dance! | dance for me | Do a little dance | let's dance | Show me your moves | Can you dance a bit? | Dance for us please | I want to see you dance | do the robot dance | Show us some dance moves | Time to dance! | dance around | Start dancing | Keep dancing | Shake your booty | Would you like to dance? | Let's see you dance | I wanna see you dance | dance some more | Come on, dance!
  - "dance:5s": >-
      Dance for five seconds | dance for about 5 seconds please | do a five second dance | dance 5 s
  - "spin": >-
      Spin! | spin around | do a spin | Give me a twirl | spin in a circle | Spin your face | Do a barrel roll
  - "look:left": >-
      Look left. | look to your left | Look to the left please | eyes left | turn your head to the left | glance over to the left | Look a little to the left | move your eyes left | look at your left
  - "look:right:30deg": >-
      Look right thirty degrees | look 30 degrees to the right | turn your head 30° to the right
  - "look:up": >-
      Look up. | look up at the ceiling | raise your head | look upwards | Tilt your head up | look at the ceiling
  - "look:down": >-
      Look down | look at the floor | lower your gaze | look down at your feet
  - "look:center": >-
      Look at me. | look straight ahead | eyes front | look forward again | Look back to the center | Look here | center your eyes | face forward
  - "turn:left": >-
      Turn left. | turn to the left | rotate counterclockwise | Take a left | make a left turn | turn a bit to the left | turn left a little bit | Left turn please | Go left | turn slightly left | Turn towards your left | spin left | hang a left
  - "turn:right:90deg": >-
      Turn right 90 degrees. | turn ninety degrees clockwise | make a quarter turn to the right | rotate 90° right | Turn right by ninety | do a 90-degree turn to the right | right ninety degrees | turn 90 degrees to the right-hand side | turn to the right about ninety degrees or so | pivot right ninety degrees | turn right for ninety degrees | make a right ninety degree turn | let's turn right ninety degrees | I need you to turn ninety degrees to the right | turn right ninety degrees from where you are | Turn right, 90 degrees. | turn turn right ninety degrees | turn ninety degrees to to the right | robot please rotate to the right ninety degrees | turn right ni ninety degrees | turn right ninety degrees in place | you can turn right ninety degrees | and then turn right ninety degrees
  - "turn:left:45deg": >-
      can you turn uh forty five degrees to your left | Turn left forty-five degrees. | turn left fourty five degrees | turn back left forty five degrees | turn forty five degrees back to the left | turn an additional forty five degrees left | can you rotate to your left by forty five degrees | turn left at a forty five degree angle | shift forty five degrees to the left
  - "turn:left:180deg": >-
      Turn around. | do a 180 | turn one hundred and eighty degrees | turn left one eighty degrees | make a U-turn | Turn all the way around to the left 180 degrees
  - "turn:right:120deg": >-
      turn right one hundred twenty degrees | turn right a hundred twenty degrees | turn right one twenty degrees
  - "turn:left:360deg": >-
      turn left three hundred and sixty degrees | turn left three sixty degrees
  - "turn:right:2s": >-
      turn right for two seconds
  - "walk:forward": >-
      Walk forward. | move forward a little | go straight | come closer | drive forwards | Come a little closer please | move ahead | go straight ahead | walk forward a few steps | move a bit forward | inch forward
  - "walk:backward": >-
      Back up. | move back | go backwards | step back please | walk backward a bit | back up a little | move back a little bit | Drive backwards
  - "walk:forward:1m": >-
      Move forward one metre. | go 1 meter forward | walk forward a meter | drive forward 100 cm | go ahead one meter | move 1m forward | advance one meter | Walk one meter. | go straight for one meter | move forward by about one meter please
  - "walk:forward:0.5m": >-
      go forward half a meter | move 0.5 meters forward | forward fifty centimetres | move forward point five meters
  - "walk:forward:0.9144m": >-
      move forward three feet | move up three feet | go three feet straight ahead | move forward three more feet | continue forward three feet | move forward another three feet | move three feet | proceed three feet forward | move forward for three feet | move move forward three feet | can you go three feet in front of you | drive straight three feet | move forward 3 ft. | keep going three feet | move forward three feet from your current position | move forward three feet towards the door | go ahead and move forward three feet
  - "walk:backward:0.6096m": >-
      back up two feet | move back two feet | reverse two feet | go backwards about two feet | back two feet | move backward 24 inches | backup two feet | can you back up like two feet
  - "walk:backward:0.25m": >-
      Take a step back | take one step backwards
  - "walk:forward:0.5m": >-
      take two steps forward
  - "walk:forward:3s": >-
      walk forward for three seconds
  - "lie_down": >-
      Lie down. | lay down please | lie down on the floor | Go lie down | lie flat | can you lie down for me
  - "stand_up": >-
      Stand up. | get up | Get back on your feet | stand up again please | stand up straight
  - "wait:2s": >-
      Wait two seconds. | pause for 2 seconds
  - "nod, wait:1s, wave": >-
      Nod, wait a second, then wave | nod then wait one second and wave
  - "nod, nod": >-
      Nod twice | nod your head two times
  - "nod, wave": >-
      Nod and wave. | first nod, then wave | nod and after that wave | Nod. Wave. | nod and also wave please | nod and then give me a wave
  - "wave, wink, dance": >-
      Wave, wink and dance | wave then wink then dance
  - "look:left, look:right": >-
      Look left and right | look left, then right | look to the left and then to the right
  - "turn:left, walk:forward:1m": >-
      turn left and go forward one meter | Turn left. Then move one metre forward.
  - "emotion:anger, grimace": >-
      Look angry and then make a funny face
  - "emotion:elation, emotion:sadness": >-
      look happy and then sad
  - "turn:right": >-
      turn left, no, right | turn left no wait turn right
  - "nod": >-
      Don't dance, just nod. | don't wave but nod
  - "nod (silent)": >-
      Nod silently | nod without saying anything | Nod, but don't say anything | just nod, no talking | silently nod | nod without a word | Don't talk, just nod | Be quiet and nod
  - "wave (talk)": >-
      Wave and say hello | wave and tell me a joke | say hi and wave | wave and introduce yourself
  - "grimace (talk)": >-
      Make a funny face and say something funny
  - "emotion:amusement": >-
      Look amused | laugh | give me a grin
  - "emotion:elation": >-
      Look happy. | Smile! | make a happy face | give me a big smile | Show me happy | be happy | can you smile for the camera | act excited | Show me your happiest face | Look really, really happy | cheer up
  - "emotion:pleasure_ecstasy": >-
      look ecstatic | show me bliss
  - "emotion:contentment": >-
      look content | look satisfied | look calm
  - "emotion:gratitude": >-
      look grateful | show some gratitude
  - "emotion:affection": >-
      give me a loving look | show affection
  - "emotion:infatuation": >-
      look like you're in love | make heart eyes
  - "emotion:hope": >-
      look hopeful
  - "emotion:triumph": >-
      look triumphant | look like you just won
  - "emotion:pride": >-
      look proud | be proud of yourself
  - "emotion:interest": >-
      look curious | look interested
  - "emotion:awe": >-
      look amazed | show awe
  - "emotion:surprise": >-
      act surprised | Show me your surprised face | look shocked | gasp
  - "emotion:concentration": >-
      look focused | look like you're concentrating | look serious
  - "emotion:contemplation": >-
      look thoughtful | make a thinking face | look like you are thinking
  - "emotion:relief": >-
      look relieved
  - "emotion:longing": >-
      look wistful | show longing
  - "emotion:teasing": >-
      look playful | smirk
  - "emotion:impatience": >-
      look impatient | look annoyed | look frustrated
  - "emotion:lust": >-
      look seductive
  - "emotion:doubt": >-
      look skeptical | give me a suspicious look
  - "emotion:fear": >-
      look scared | pretend you're afraid | act like you're terrified
  - "emotion:distress": >-
      look worried | look stressed
  - "emotion:confusion": >-
      look confused | make a puzzled face
  - "emotion:embarrassment": >-
      look embarrassed | blush
  - "emotion:shame": >-
      look ashamed | look guilty
  - "emotion:disappointment": >-
      look disappointed
  - "emotion:sadness": >-
      Look sad. | make a sad face | can you cry | pretend to cry | Show me what sad looks like | show me a sad face | look sad for me please | Can you show me how you look when you're sad? | do sad
  - "emotion:bitterness": >-
      look bitter
  - "emotion:contempt": >-
      look contemptuous | sneer
  - "emotion:disgust": >-
      look disgusted | make a grossed-out face
  - "emotion:anger": >-
      Look angry! | get mad | show me your angry face | show me anger | make an angry face please | Can you look really angry? | Angry face! | look at me angrily | be angry | try looking angry | Give me your best angry look
  - "emotion:malice": >-
      look evil | give me an evil grin
  - "emotion:sourness": >-
      make a sour face | look grumpy | pout
  - "emotion:pain": >-
      look like you're in pain | wince
  - "emotion:helplessness": >-
      look helpless
  - "emotion:fatigue": >-
      look tired | yawn | act sleepy
  - "emotion:numbness": >-
      look bored | look numb | make a poker face
  - "emotion:intoxication": >-
      act drunk | pretend to be tipsy
  - "emotion:envy": >-
      look jealous | show envy
  - "emotion:neutral": >-
      look normal again | relax your face | make a neutral face | back to normal
  - "emotion:anger:5s": >-
      look angry for five seconds
  - "play_music:shape of you, dance": >-
      play shape of you and dance | Play shape of you, and then dance to it | play "shape of you" and dance along
  - "play_music:Bohemian Rhapsody": >-
      Play Bohemian Rhapsody. | could you play Bohemian Rhapsody for me please | Play the song Bohemian Rhapsody | play uh Bohemian Rhapsody | Play Bohemian Rhapsody, Vision. | I want to listen to the song Bohemian Rhapsody
  - "play_music:Stop by the Spice Girls": >-
      play Stop by the Spice Girls
  - "play_music:Don't Stop Me Now": >-
      Play Don't Stop Me Now
  - "play_music:rock and roll": >-
      play some rock and roll
  - "play_music:Dancing Queen by ABBA": >-
      Play Dancing Queen by ABBA
  - "play_music:jazz": >-
      play some jazz | put on some jazz music | I want to hear some jazz music
  - "play_music": >-
      Play some music | put some music on | play a song | Music, please! | play me something
  - "play_music, dance": >-
      play some music and dance
  - "stop_music": >-
      Stop the music. | turn the music off | pause the song | Music off | turn off the music please | enough music
  - "stop": >-
      Stop | Stop! Stop! | Vision, stop | please stop | stop it | Halt! | stop moving | be quiet | Freeze! | whoa stop | okay okay stop | no no no stop | stop right now | That's enough. | Stop dancing | stand still | stop stop stop | Don't move! | Shh | stop looking at me | wait, stop
  - "stop:base": >-
      stop walking | stop driving
  - "stop, wave": >-
      stop and wave
  - "emergency_stop": >-
      Vision, emergency stop | Emergency stop! | e-stop | emergency stop now | hit the emergency stop
  - "-": >-
      He said "dance" | She told me to wave | "Dance" | say dance | say the word wave | Repeat after me: turn left | The sign says turn left | how do you spell dance | translate turn left into German | write "nod" on the screen
  - "-": >-
      If I clap, make a face | When I say go, dance | dance if you are happy | Simon says nod | Wave when you see me | nod if you understand | turn left in five minutes | dance tomorrow | wave until I say so | Every time I wink, nod | play Yesterday when I come back
  - "-": >-
      Why do people roll their eyes? | What does a nod mean? | How do you dance? | how do I make a funny face | Do you like to dance? | Can you explain how to wink? | Did you just wave? | are you dancing | Do you dance? | why did you turn left | Should I turn left? | what is an emergency stop | Can robots dance? | can I dance
  - "-": >-
      Don't turn left | do not dance | never wave | no dancing | Please don't make a face | You don't have to nod | I don't want you to dance | don't look sad | dance? no | turn left, actually no | turn left never mind | don't stop | don't play music | you can't dance | no need to wave
  - "-": >-
      My dog can dance | I can wink | they wave | I want to dance | we turn left | you look sad | You look angry today | I look tired | I nod | People smile | the kids dance and wave | you dance well | I'm happy | nice dance | that was a funny face | nice wave
  - "-": >-
      walk to the kitchen | go to the door | move forward to the table | turn left at the next corner | bring me a coffee | follow me | go home | walk the dog | move the box forward | look at the painting | turn to the window | drive me home | come to the kitchen | go forward until you hit the wall | move left two feet | turn ninety degrees
  - "-": >-
      turn up the volume | where is the next bus stop | look up a recipe | play chess with me | turn on the light | turn it down | back up my files | look it up | I look forward to it | stand up comedy | spin the wheel | wave function | heat wave | roll the dice | shake it off | go ahead | move on | turn right side up | get up at seven | left | right | all right | be right back | step by step | happy birthday | look who's here | play a game | let's play | play it again | play dead | lie to me | wait | stop sign | stand by | play the next song | play with me | come back later | look out | be careful | be nice | fast forward | dance music | smile lines | play hide and seek | play tic-tac-toe | let's play cards | play the video | play by the rules | turn back time | show me the weather | make a face mask | good look
  - "-": >-
      Forward! | Not. | Vision, do not | Vision, why not | walk | stand | put on a coat | turn right not left | move back five steps five feet backwards | turn left ten degrees turn right twenty degrees
  # Slips of the tongue, and the order of words in speech.
  - "turn:left:25deg": >-
      towards your left rotate twenty five degrees | rotate to the, rotate twenty five degrees left | pivot left twenty five uh twenty five degrees | could you go, could you pivot 25 degrees left | pivot sixty degrees, sorry, 25 degrees left | begin by rotating left 25 degrees | rotate left at an angle of 25 degrees | pivot 25 or 30 degrees to the to the left
  - "turn:right:150deg": >-
      rotate one fifty degrees right
  - "walk:forward:1m": >-
      drive forward one meter and then stop | drive ahead if possible one meter | excuse me, keep driving forward one metre, thanks a lot
  - "-": >-
      pivot twenty uh five degrees left | turn ninety degrees, drive forward one meter | turn ninety degrees and drive forward one meter | don't turn, turn to the, turn left ten degrees

stops:
  always: Stop! | Can't you stop? | Please stop talking
  emergency: Emergency stop | I said emergency stop!
  only_while_moving: Wait, wait! | Watch out | Where is the bus stop?
  never: What time is it? | I have no idea

remarks:
  repeat: Say that again | Sorry, what did you say? | Could you repeat that, please? | Pardon? | I didn't catch that | Come again?
  repeat, slower: Say that again more slowly | Could you repeat that slower please | Repeat that, but a bit slower | Say that again, slower
  wrong_answer: That's not what I asked | No, that is not what I meant. | That doesn't answer my question | Wrong answer | Neither
  do_again: Do that again | Can you do it one more time?
  louder: Louder | Speak up, please | Could you talk a bit louder? | I can't hear you | Turn the volume up
  quieter: Quieter, please | You're too loud | Can you speak more quietly? | Turn it down
  slower: Slower | Please speak slowly | Slow down | Stop talking so fast
  faster: Talk faster | A little faster please
  usual_voice: Speak normally | Back to normal volume
  abilities: What can you do? | Tell me what you can do
  time: What time is it? | Excuse me, do you have the time? | Can you tell me what time it is, please?
  date: What's the date today? | What day is it?
  speak_language: Speak German | Can you speak German, please? | In German please
  moment: Give me a moment | One second | Hold on
  goodbye: Goodbye | Thanks, bye bye | Bye, Vision | See you later
  "-": What time does the museum open? | Say that you love me | Repeat after me | What can you do about noise? | Which day is best?

# Written, and as it is said.
aloud:
  It costs $49.95.: It costs forty-nine dollars and ninety-five cents.
  Pay £1, €0.50 or $10–15.: Pay one pound, fifty cents or ten to fifteen dollars.
  It cost $2.5 million, not 1,200 USD.: It cost two point five million dollars, not one thousand two hundred dollars.
  We open at 8:00.: We open at eight o'clock.
  From 9:05 a.m. to 17:30, or 9am-5pm.: From nine oh five AM to five thirty PM, or nine AM to five PM.
  Mon–Fri until 6 p.m.: Monday to Friday until six PM.
  World War II ended in 1945.: World War Two ended in nineteen forty-five.
  Henry VIII was born in 1491.: Henry the Eighth was born in fourteen ninety-one.
  Then I saw Elizabeth I.: Then I saw Elizabeth the First.
  Call 555-0123.: Call five five five, zero one two three.
  Dial 911 or +44 20 7946 0018.: Dial nine one one or plus four four, two zero, seven nine four six, zero zero one eight.
  It is 3.5 km away, at 20 km/h.: It is three point five kilometres away, at twenty kilometres per hour.
  It is -5 °C, and 1 kg weighs 20% less.: It is minus five degrees Celsius, and one kilogram weighs twenty per cent less.
  About 10–15 people.: About ten to fifteen people.
  From 1939–1945, 1500 people, or 500-1000.: From nineteen thirty-nine to nineteen forty-five, one thousand five hundred people, or five hundred to one thousand.
  It opened on 2026-03-05.: It opened on March fifth, twenty twenty-six.
  On Jan. 3, 2001, on 5 May, or on 12/25/2026.: On January third, two thousand one, on the fifth of May, or on December twenty-fifth, twenty twenty-six.
  The 21st floor dates from the 1980s.: The twenty-first floor dates from the nineteen eighties.
  Dr. Lee, e.g., is in room B12 on Main St.: Doctor Lee, for example, is in room B twelve on Main Street.
  Add 1/2 cup, or 1½.: Add a half cup, or one and a half.
  Write to info@example.org.: Write to info at example dot org.
  In 1066 or the '90s, .5 was 3x more, and 5 - 3 = 2.: In ten sixty-six or the nineties, zero point five was three times more, and five minus three equals two.

# The robot names its abilities in the first person. With these words swapped, each must be a request.
second_person: {my: your}
