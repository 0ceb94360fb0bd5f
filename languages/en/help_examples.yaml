# Examples from which the robot learns to tell calls for help by their meaning. A bar separates them. They were written
# and labelled by a model. One of the encoders knows 50 languages, so each language's examples serve all others.
version: 1

examples:
  medical: >-
    Someone has collapsed | A woman fell down and isn't moving | An old man fell down the stairs
    | My mother has fallen and can't stand up | He just dropped to the floor | She fainted
    | My friend passed out and I can't wake her | He won't wake up | She's not responding
    | Somebody is lying on the floor unconscious | There's a person on the ground outside who isn't moving
    | The man over there has slumped in his chair | I fell and hurt my hip | I've had a bad fall
    | I slipped and can't move my leg | I tripped and banged my head | My kid fell off a ladder | He isn't breathing
    | My baby has stopped breathing | I can hardly breathe | I'm short of breath | She is gasping for air
    | I can't get any air | He's struggling to breathe | My daughter is choking on something
    | Something is stuck in his throat | Her lips are going blue | I'm having an asthma attack | I can't feel a pulse
    | His heart has stopped | We need a defibrillator right now | Where is the defibrillator, he's collapsed
    | Does anyone know CPR | I think I'm having a heart attack | My dad is clutching his chest
    | I have a crushing pain in my chest | There's pressure on my chest and I'm sweating
    | My heart is pounding and I feel faint | I'm getting palpitations | The pain is going down my left arm
    | One side of my body has gone numb | She suddenly can't speak properly | Half of his face is hanging
    | It looks like a stroke | I suddenly can't see | I can't feel my legs | A girl is having a seizure
    | He's shaking on the floor and foaming at the mouth | She's convulsing | It's an epileptic attack
    | I'm bleeding a lot | There's blood everywhere | He has a deep cut on his head | I cut my finger badly
    | Her nose won't stop bleeding | He's coughing up blood | Someone has been injured
    | There's been an accident, people are hurt | A cyclist was hit by a car outside | A shelf fell on someone
    | I've hurt myself | I think my arm is broken | She twisted her knee and can't walk | I burned my hand badly
    | He scalded himself with boiling water | Someone got an electric shock | His fingers are trapped in the door
    | A dog bit me | I was stung by a wasp and I'm allergic | My tongue is swelling
    | He's going into anaphylactic shock | She needs an EpiPen now | My blood sugar is dangerously low
    | He needs insulin urgently | My child drank cleaning fluid | She has taken an overdose
    | I think he's been poisoned | The baby put a coin in her mouth and swallowed it | I feel dizzy
    | I feel like I'm going to faint | I feel very sick | I'm not feeling well | I feel really ill
    | I'm going to throw up | The room is going round | I feel weak and shaky | Everything is going black
    | I'm in terrible pain | My stomach hurts so much I can't stand | I have a sudden unbearable headache
    | It hurts so much, please do something | Something is wrong with my husband, he's pale and sweating
    | That lady looks very unwell | My grandmother is confused and can't stand | He keeps vomiting
    | My baby is limp and burning with fever | My wife has gone into labour | The baby is coming
    | I'm pregnant and bleeding | My contractions have started | I'm having a panic attack | I think I'm dying
    | He's dying | I think she's dead | I want to end my life | I'm going to hurt myself
    | Someone is about to jump off the roof | Get an ambulance here | We need a doctor urgently
    | Please send medical help | Is anyone here a nurse or a doctor | I need to get to a hospital right now
    | Bring the first aid kit, someone's hurt | Get a first aider | Phone for the medics
    | Somebody needs medical attention | A child is drowning | My colleague just went down and hit the floor
    | A student blacked out in the study room | Please hurry, my father is in a bad way | I'm about to pass out
    | Someone's unwell in the lobby | I need to lie down, I'm seeing stars | There's a guy out cold in the hallway
    | I've fallen and I can't get up | He fell out of his wheelchair | My boy cracked his head open
    | She's wheezing and her inhaler isn't working | I'm feeling woozy
    | A visitor has taken a tumble on the steps and is groaning | Somebody's down in the car park
    | An elderly woman has fallen over by the door | My husband has gone grey and can't speak
    | Her eyes rolled back and she went stiff | He's not answering me and his eyes are closed | I can't wake my father
    | A girl has fainted in the queue | My wife just blacked out | He lost consciousness for a moment
    | I think he's having a cardiac arrest | Start CPR, get the AED
    | His heart is giving him trouble, he needs help now | I have sharp pains near my heart
    | My heart is beating really fast and irregularly | I can't move my right arm and my speech is funny
    | Her mouth is crooked and she's talking nonsense | My vision has gone blurry and my head is splitting
    | I can't feel my face | My throat is closing | I'm finding it hard to breathe | My son can't breathe properly
    | Somebody's choking in the café | She has food stuck in her windpipe
    | He's covered in hives and his lips are swollen | I ate nuts by mistake and I'm reacting
    | A diabetic man is having a hypo | My sugar has dropped and I'm trembling | Blood is pouring from her leg
    | My head is bleeding | I stepped on glass and it's deep | He got his hand caught in the machine
    | I think I've dislocated my shoulder | The bone is sticking out | I hurt my back and can't move
    | She fell and may have broken her wrist | He has a concussion | Somebody got run over
    | There's been a crash out front and someone is injured | My toddler ate some tablets from my bag | He drank bleach
    | Someone has OD'd in the bathroom | A teenager is so drunk that he's unconscious | I have chemicals in my eyes
    | I'm going to collapse | My legs are giving way | I feel like I might keel over | I've come over all funny
    | I feel awful, I think I need a doctor | I feel nauseous and lightheaded
    | Something's wrong with me, I need a medic | I'm really unwell, please get someone | Somebody has been taken ill
    | My mum isn't well, she needs a doctor quickly | The woman next to me is being sick and shaking
    | I have terrible stomach cramps | The pain is unbearable | My child has a very high fever and is twitching
    | I think I'm losing my baby | She's giving birth | I'm thinking of killing myself | I don't want to live any more
    | My friend says she's going to take her own life | Can you get a doctor
    | Is there a first aider in the building, someone is hurt | We need an ambulance at the main entrance
    | Could you ring for an ambulance | Get the paramedics in here | This man needs a hospital
    | I need my heart medication, I feel bad | Ow, I've really hurt my leg | I think I've got heatstroke
    | A snake bit him | He's hyperventilating | Her skin is cold and she's barely breathing
  fire: >-
    There's a fire in the kitchen | A fire has broken out | Something is on fire upstairs | The building is burning
    | The shelves are burning | I see flames | Flames are coming out of the window | The computer burst into flames
    | A car is burning in the car park | The waste basket caught fire | It's ablaze
    | Someone has started a fire in the toilets | The fire is spreading | The whole floor is going up in flames
    | His jacket is on fire | The Christmas tree is alight | I smell smoke | There's a smell of burning
    | It smells of burnt plastic in here | Can you smell that, something's burning | There's thick black smoke
    | Smoke is coming from under the door | The room is full of smoke | Smoke is rising from the ceiling
    | The printer is smoking | The stairwell is all smoky | A cable is smouldering
    | Sparks are flying from the fuse box | A battery exploded and is smoking | There was an explosion
    | The heater is glowing and giving off smoke | There's a strong smell of gas | I think gas is leaking
    | The smoke alarm is going off | The fire alarm is ringing and I see smoke | Sound the fire alarm
    | Call the firefighters | We need the fire brigade | Send a fire engine | I need a fire extinguisher right now
    | Quick, where's the extinguisher, it's burning | Everyone get out, it's burning
    | We have to evacuate, there's a fire | We're trapped by the fire | I want to report a fire
    | The microwave is on fire | I think something's burning in the back room | There is a blaze next door
    | Smoke, lots of smoke | The books have caught fire | The toilets are on fire | Fire on the third floor
    | A bin is burning by the entrance | There are flames in the lift shaft | Something caught fire in the café
    | The curtains are going up | A laptop is on fire | Her hair has caught fire | The carpet is smouldering
    | Why is there smoke coming from the vent | I can see smoke upstairs | It's getting smoky in here
    | Black smoke is billowing from the roof | Is something burning, I can smell it | It smells like an electrical fire
    | The charger is melting and smoking | The wires are sparking | The copier is giving off smoke
    | I smell gas near the kitchen | There are fumes everywhere and we can't see | Something blew up in the basement
    | Ring the fire department | Get the firemen | Pull the fire alarm | The place is burning down
    | Some kids lit a fire behind the building | I think there might be a fire | The hedge outside is alight
    | A scooter battery has gone up in flames | The oven is in flames | We need to get everybody out, there's smoke
  threat: >-
    He's got a gun | There's a man with a knife | Someone is waving a weapon around | An armed man has come in
    | Somebody is shooting | Shots were fired | Someone has been stabbed | A woman is swinging a bat at people
    | He's pointing a pistol at us | There's a guy with a machete outside | We're being held hostage
    | Someone is attacking me | I've been assaulted | A man hit me | He punched my friend | He's beating his wife
    | She's being attacked in the car park | There's a fight in the hall | Some men are fighting
    | A brawl has broken out | A drunk is getting violent | A man is screaming at people and smashing things
    | A customer is being aggressive and threatening the staff | He's threatening to hurt me | She said she'd stab me
    | Someone wants to kill me | He's going to hit me | I'm being followed | Someone is stalking me
    | Somebody is chasing me | This man won't stop bothering me | A creepy man is watching me and I'm frightened
    | I don't feel safe, he's waiting for me outside | I'm afraid of that man | I feel threatened | I'm in danger
    | Please hide me, he's after me | I'm scared for my life | I'm being harassed | He groped me
    | A man exposed himself | I was raped | Get away from me, let go of me | He won't let me leave
    | My boyfriend is hurting me | I've just been mugged | Someone stole my purse just now | A thief snatched my phone
    | Stop that thief | This is a robbery | Someone is breaking in | There's an intruder in the building
    | He's stealing from the till | My wallet has been stolen | Someone is trying to take my child
    | A man is dragging a girl into a car | There's a bomb | Someone made a bomb threat
    | There's an abandoned suitcase with wires | I found a suspicious bag | He says he'll blow the place up
    | It's a terrorist attack | Call the cops | We need the police here | Send a security guard quickly
    | Alert security | I want to report an attack | Get the guards, he's dangerous | Some teenagers are kicking a boy
    | They are ganging up on me | A man is acting violently | Somebody is trying to hurt us | I saw someone with a gun
    | A boy is carrying a blade and showing it to people | She's holding a knife to him | There's an active shooter
    | I can hear shooting | He has an axe | Someone fired a gun outside | A masked man is demanding money
    | We're under attack | A man grabbed me | He's strangling her | He shoved me to the ground
    | Somebody slapped a child | A man is hitting a woman outside | People are throwing punches
    | It's kicking off by the door, they're fighting | A guy is throwing chairs | Someone is going berserk upstairs
    | A man is yelling threats at me | He told me he would shoot everyone | She threatened me with scissors
    | He says he'll be waiting to beat me up | I think he's going to hurt someone | A group of men have cornered me
    | He is blocking the door and I'm frightened | A strange man has been following my daughter
    | That person has followed me all the way here | I think I'm being watched and I feel unsafe
    | My abusive husband has found me | I need protection, he's coming | Someone is harassing a girl
    | He keeps touching me | I was sexually assaulted | A man is taking photos of children in the toilets
    | Someone tried to kidnap me | They're abducting a boy | I've been pickpocketed | He ran off with my laptop
    | Somebody has just taken my handbag | I'm being mugged | A burglar is climbing through the window
    | Somebody left a bag and ran away, it might be a bomb | There's an unattended backpack and it's beeping
    | I found what looks like an explosive | Please get the police right away | We need security at the entrance
    | Send the guards | I need the police, I'm scared | Somebody is acting really suspicious and scary
  lost_child: >-
    I've lost my child | I can't find my son | My daughter is missing | My kid has disappeared
    | Where is my little boy, he was just here | My toddler ran off
    | I turned around and she was gone, she's only three | I've looked everywhere for my daughter
    | Has anyone seen my son | Have you seen a little girl with pigtails, I can't find her
    | I don't know where my kids are | My five year old is nowhere to be found | I got separated from my children
    | My baby is gone from the pram | Please help me find my daughter | My granddaughter has gone missing
    | I've lost sight of my nephew | My little brother is lost | I can't see my little sister anywhere
    | Our boy never came back from the toilet | We're missing a pupil | A child has gone missing
    | I need to report a missing child | One of my twins has run away | My son slipped away while I was paying
    | I'm looking for my daughter, she's six and I lost her | Can you make an announcement, my child is lost
    | The girl I'm looking after has vanished | There's a lost child here | This little boy can't find his parents
    | A little girl is alone and crying for her mother | A child is wandering around by herself
    | This kid seems to be lost | There's an unaccompanied toddler by the door | Someone left a baby here on its own
    | This child has lost her mum | I can't find my mom | Where's my daddy | I want my mummy, I can't find her
    | I lost my parents | My mom is gone and I'm all alone | I'm lost and I can't find my family
    | My mum and dad left without me | I can't see my grandma anywhere and I'm scared
    | My father has dementia and has wandered off | My boy is nowhere to be seen | I can't see my daughter anywhere
    | My kids were in the play corner and they aren't there now | My three year old has wandered away
    | I only looked away for a second and he's disappeared | We can't locate our son | My child hasn't come back
    | I've been searching for my little one for twenty minutes
    | Did a small girl in a pink dress come past, I've lost her | My stepson is missing | Our little girl got lost
    | I think my son has left the building on his own | Help me look for my boy, he's gone | I lost my kid in the crowd
    | Where has my daughter gone | My niece isn't where I left her | Two of my pupils are unaccounted for
    | We are one child short | My autistic son has run off | Emma is missing, she's five
    | I can't find Tom, he's only four | Somebody's child is lost | There's a boy here who has lost his dad
    | A kid is crying because she can't find her mom | I have a little girl here without any adult
    | Nobody seems to be with this toddler | A young child has been left alone in the foyer
    | Whose child is this, he's lost | I don't know where my mommy went | I've lost my dad
    | Can you find my mum, I'm lost | My parents are gone and I can't find them | I'm seven and I'm lost
    | I can't find my teacher and my class | Mummy isn't here any more and I'm scared
  human: >-
    I want to talk to a human | Let me speak to a real person | Can I talk to someone
    | I'd like to speak to a member of staff | Get me a person | I need a human | Is there a person I can speak with
    | Is anyone from the staff around | Is there a human here | Is there someone at the desk
    | Are there any staff available | Can you call someone for me | Please call a staff member
    | Could you get an employee | Fetch somebody who works here | Can you get someone to help me
    | Could someone come and help me | I need someone to come here | Please send an assistant | Have somebody come over
    | Ask a colleague to come | Call the librarian | I need to talk to a librarian | Page the front desk
    | Let the staff know that I need them | Tell someone I'm waiting and need a person | Summon an attendant
    | Connect me to an operator | Transfer me to an agent | I want a live representative
    | Customer service agent please | Hand me over to a human | Operator please | I want your supervisor
    | Let me talk to whoever is in charge | Get the manager | Can I speak to your boss
    | I demand to see someone responsible | I don't want to deal with a robot | No more robot, I want a person
    | You're not helping, get a human | I'd prefer a person to a computer | Enough, bring me someone real
    | I need help from an actual human | I need assistance from staff | Can a person help me instead
    | I want to be served by a person | Somebody of flesh and blood please
    | Is there nobody here but you, I need a person | How do I reach a real person
    | Where can I find someone to talk to who works here | I would like to talk with somebody in person
    | Could you ring the bell for the staff | Get one of your human colleagues | Can I have a word with an employee
    | Is a librarian available to talk | Can I speak with someone from the library | Is there a real person available
    | I need to see a staff member | Please get somebody for me | Could a member of the team come here
    | Is anybody on duty | Is anyone at reception | Is nobody working here today, I need someone | Call someone over
    | Get someone | Fetch a colleague please | Would you call an assistant | Can you page a librarian
    | Notify the staff that I need assistance | Buzz someone for me | I need a clerk | Bring me an employee
    | Find me a worker | Send a human | Human please | Real person please | Live agent | Talk to an operator
    | Speak to a representative | Staff please | Put a person on | Let me talk to a living being
    | I'd like human assistance | I want to chat with a person and not a bot | Can I deal with a human instead
    | This robot is useless, I want a person | I'm tired of machines, is there anyone real
    | You don't understand me, fetch someone who does | I'd rather ask a librarian
    | I would feel better talking to a person | I want to complain to the manager
    | Who's in charge here, I want to talk to them | Take me to a member of staff
    | I need to speak with somebody right away | May I talk to the receptionist
    | Is it possible to speak to an employee | Can you get a grown-up | I need someone from customer service to come
  cry: >-
    Somebody please help us | Help, it's an emergency | We need help urgently | Please get help quickly
    | Something terrible has happened, get help | Come quick, it's serious | Call emergency services | Raise the alarm
    | It's a matter of life and death | Save me | We're trapped, get us out | I'm stuck in the lift
    | I need urgent help right now | Help us, please, hurry | Someone help him | Please, she needs help fast
    | We have a serious emergency here | I have an emergency and need help | Ring the emergency number | Get help now
    | Help, I'm locked in and can't get out | The ceiling has come down on people
  # Words that are no call for help. Those that come close to one teach the most.
  none: >-
    Can you help me find a book | Help me with this form | I need help with the computer | Could you help me log in
    | I need some help choosing a gift | Help me write a letter | Can you help me | What can you help with
    | I could use a hand with the wifi | Please help me renew my loan | That was a great help | I don't need help
    | Where is the help desk | Can someone tell me the opening hours | Can anyone join the library
    | Does someone know where the maps are | I need assistance with my booking | Help me with my maths homework
    | I need help with my account | Who can help me with my tax return | How can I help | I urgently need a charger
    | It's urgent, I have to print this | Quick, what time is it | I'm fine | I feel great today | I feel better now
    | Nobody is hurt | Everything is okay | False alarm | There is no fire | Don't call the police
    | It's not an emergency | No need to call anyone | I'm tired | I'm hungry | I'm thirsty | I'm bored | I'm cold
    | It's hot in here | I feel sad | I'm a bit nervous about my exam | I'm angry | I feel lonely | I'm confused
    | I'm so stressed | I had a cold last week | I was ill yesterday | I broke my leg when I was ten
    | My uncle had a heart attack last year | My mother is a nurse | My aunt is in hospital, I want a book for her
    | I'm allergic to nuts, what can I eat in the café | Does the cake contain peanuts
    | I have diabetes, is there sugar in this | I use a wheelchair, is there a lift | I'm hard of hearing
    | What is a stroke | How does the heart work | What causes dizziness | How do you treat a burn
    | What is normal blood pressure | How do I do CPR | What are the signs of an allergy | How do I stop hiccups
    | What helps against a headache | What are the side effects of aspirin | How long can a person hold their breath
    | Why do people faint | How much blood does a body have | Do you have medical textbooks
    | I'm looking for a book on epilepsy | Where are the books about pregnancy | Is there a first aid course
    | Do you have a defibrillator in the building | Where is the nearest hospital | Can you recommend a dentist
    | Book me a doctor's appointment | I have an appointment with the doctor | When does the clinic open
    | I need to pick up a prescription | Remind me to take my pills | Which vaccinations do I need for my trip
    | Do I need shots to travel | What does my health insurance cover | I need a sick note
    | How many calories are in an egg | What's the emergency number in Spain | How much does an ambulance cost
    | Who is my emergency contact | Where is the emergency exit | What should I do in an emergency
    | What is an emergency stop | I'm dying for a coffee | I nearly died laughing | You're killing me
    | I'm sick of waiting | That's breathtaking | These prices give me a heart attack | My feet are tired
    | I'm dead tired | Break a leg | I fell asleep | I fell in love | I dropped my pen | Prices have fallen
    | My battery is dead | The computer crashed | The printer is not responding | The screen has frozen
    | The wifi is down | My car broke down | I have a flat tyre | The engine light is on | How do I jump start a car
    | My card is damaged | My glasses are broken | The toilet is blocked | The machine swallowed my coin
    | What do I do if there's a fire | When is the fire drill | Where is the assembly point
    | How do fire extinguishers work | How hot is fire | Tell me about the Great Fire of London
    | I want to be a firefighter | Do you have a picture book with fire engines | Where is the fire station
    | Is there a fireplace | When are the fireworks | How do I light a campfire | Can I light a candle
    | Can I smoke here | Where is the smoking area | Do you have a lighter | I like smoked salmon | How do I burn a CD
    | How do I burn fat | I burnt my toast this morning | I got fired | This song is fire
    | Where is the nearest gas station | How much gas is left | I need to pay my gas bill | Set an alarm for seven
    | Turn off the alarm | Turn on the oven | It smells nice in here | How long do I roast a chicken
    | Do you have thrillers | I want a murder mystery | A book about a bank robbery | Who shot Kennedy
    | Tell me about the war | How does an atomic bomb work | What is the film where a man is chased
    | Can I bring a knife on the plane | Where can I get a knife and fork | Are weapons allowed | Is this area safe
    | Is it dangerous to travel there | Is there a travel warning | How do I become a police officer
    | My brother works for the police | Where is the security check | What's my security code
    | I need to change my password | There's a charge on my card that I didn't make
    | I want to report fraud on my account | I need to report a lost card | My credit card was stolen, please block it
    | Freeze my account | Why is my account locked | My card was declined | I think someone hacked my email
    | I'm scared of spiders | Are you dangerous | Are you going to take over the world | Are you spying on me
    | Are you recording me | Follow me | Stop following me | Leave me alone | Go away | You're stupid
    | He beat me at chess | Let's take a shot | Shoot, I forgot | I need to kill some time | That's a steal
    | Someone took my seat | The people next to me are too loud | Someone is waiting for me | I lost my keys
    | I can't find my phone | Help me find my phone | My luggage is missing | I've lost my wallet
    | Where is the lost and found | Has anyone handed in a scarf | I found a glove | My bag didn't arrive
    | I can't find the book | A page is missing | I can't find the toilets | I'm lost, where is room twelve
    | I lost my ticket | I can't find my car | My order never came | I've lost my place | Where am I
    | Where is the children's section | My daughter loves horses | I'm looking for a book for my son
    | My child needs a library card | Can children come alone | My kids are at school | I'm here with my grandson
    | Is there a play area for toddlers | Where can I change my baby | My son lost his card
    | My daughter can't find her book | I'm picking up my daughter | How much is a child's ticket | My son is five
    | I'm waiting for my mum | My dad is parking the car | My mother sent me | Do you have children
    | Who are your parents | Where is your mother | I miss my family | It's my daughter's birthday | Call my mother
    | Phone Anna | Send a text to my brother | Make a call | Call me a taxi | Tell my wife where I am
    | Share my location with my dad | Call me Sam | Ring the restaurant | Text him that I'm late | Are you human
    | Am I talking to a robot or a person | Is there a person controlling you | Who made you | Who is your boss
    | Who do you work for | Do you like humans | Do you want to be human | Are you alive | I like talking to you
    | Can I talk to you | Can I ask you something | Talk to me | Speak English please | Speak more slowly
    | Who am I speaking to | You sound like a real person | How many staff do you have | Who is the director
    | What does a librarian do | Are you hiring | I work here | I'm a new employee | Where is the staff entrance
    | The staff are very friendly | When is the desk staffed | I'm here to see Mr Miller | I have a meeting with Sarah
    | I'm visiting someone in sales | Tell Ms Jones that I have arrived | Please let my host know I'm here
    | I'd like to check in | I want to sign in | I'm here for an interview | I have a delivery for the manager
    | Is Peter in today | I'd like to see Dr Brown | Schedule a meeting with my boss | Book a table for two people
    | I want to ask for a day off | What's the phone number of customer service | How can I contact the library
    | I want to leave feedback | I want to give five stars | I'd like to make a reservation | I want to cancel
    | My name is Anna | I'm John Smith | It's Maria | Tom Fisher | Mrs Hunter | Doctor Weber | Yes | No | Maybe
    | Yes please | No thanks | Okay | Three | Forty two | I don't know | Never mind | The second one | Blue | Hello
    | Good morning | Goodbye | Thank you | Sorry | Excuse me | How are you | What's your name | What can you do
    | Tell me a joke | Say that again | Wait a moment | Hurry up | Come here | Oh no | Oh my god | Wow | Stop
    | Stop it now | Be careful | Watch out | Be quiet | Dance | Lie down | Stand up | Play dead | Look scared
    | Turn left | Take me to the exit | Bring me some water | Go to the kitchen | Find the man in the hall
    | When do you close | Where are the toilets | What's the wifi password | How much does it cost | Can I borrow this
    | My books are overdue | What's on today | Is there a café | Where can I park | Which floor is it on
    | What's the weather like | Is a storm coming | What time is it | Why is the sky blue | What's in the news
    | Play some music | What is ten times four | How do you spell emergency | How do you say help in French
    | What does unconscious mean | Translate I need a doctor into Italian | How do I ask for an ambulance in Japanese
    | Tell me a scary story | Tell me a story about a lost puppy | Flip a coin | Order more milk | Add eggs to my list
    | What's my balance | Send money to my sister | When is my flight | How is the traffic | I need an oil change
    | Give me a recipe | Is the milk still good | I need a hotel | A man is reading by the window
    | There's a woman at the entrance | She is sitting on the floor | He's asleep | The children are playing outside
    | Somebody left the door open | They went home | He didn't say anything | She is not here yet
    | He isn't answering my emails | My husband is in the café | My friend is running late | It's getting dark
    | That doesn't work | Something is wrong with this machine | I have a problem | I can't do it
    | The king was murdered in his castle | Many people died in the earthquake | The old church burned down in 1850
    | The police arrested a suspect on Monday | The doctor examined the patient
    | The driver was slightly injured, the paper says | In the story the girl gets lost in the forest
    | The soldiers attacked the town | Smoking is bad for your health | Accidents happen | Nobody knows what happened
    | That was close | I can't believe it | What a disaster | Someone called for you earlier | Who is at the door
    | I need to call my colleague | Call my boss | Can you call Robert | You can call me something else
    | Please don't talk any more | What is your boss's name | My bank card got stolen
    | I have to report my card as stolen | The airline lost my suitcase | Somebody used my card without permission
    | Get me a cab to the clinic | What's the tyre pressure | Is this a bot | Am I speaking with a live person
    | Are you a person or a computer | How do I get a stain out | What fuel does my car take | Wake up | How's it going
    | I'm off | Any breaking news | Tell me a dad joke | He tripped over his words | She rolled her eyes and walked off
    | My shoelace has snapped | That guy is really funny | My neighbour is so annoying | The kids are driving me crazy
    | This is a nightmare | It breaks my heart | I've got a bit of a cough | My back is stiff from sitting
    | I've had a sore throat since Monday | My knee has been aching for weeks | I've had this cold for five days
    | I get migraines now and then | I've had a toothache all week | My head has been aching since the weekend
    | I've been coughing for a fortnight | I have arthritis in my hands | I suffer from back pain | I have hay fever
    | I can't manage steps | Stairs are too hard for me | I can't walk far | I can't stand for long | I walk with a stick
    | My mother can't use the stairs | I have a bad hip | I'm on crutches | I can't reach the top shelf
    | I don't walk well these days | I'm not good on my feet | My tummy has been a bit off all week
    | My grandfather can't manage the slope | My mum can't cope with the escalator | My dad can't climb that high
    | I'm blind | I can't lift heavy things | I can't read small print | He can't get up the steps with his walker
    | I have a slight headache | I'm out of shape | I hurt her feelings | I've been feeling down lately
    | I can't sleep at night | I can't hear you | I can't see the screen | The floor is wet | The lift is out of order
    | The light is flickering | There's no paper left | The coffee is too hot | Somebody spilled their drink
    | The door won't open | There's a long queue | It's raining hard | A man asked me the way | There's a dog outside
    | Some people are standing in the hall | The boy wants a sticker | My little girl wants to say hello
    | My son is over there | I've found my daughter, thanks | The baby is sleeping | A doctor | The nurse
    | Security department | A person from sales | Two people | My daughter | My son and me | For my mother
    | With my husband | Someone from accounting | The manager, Mr Lee | Just me | I'm staff | I'm a visitor | I'll pass
    | I appreciate the help | Help yourself | Can you help my son with his homework
    | My mother needs help with her tablet | Could you help us find the exhibition | I need help finding the toilets
    | Please help me print this | Can you help with a reservation | I'd like some help with the catalogue
    | I need your help with something | Help me decide | My daughter would like a story | My boy is looking for comics
    | Are children allowed in the reading room | Is it free for kids | Can I bring my baby | Do you have high chairs
    | Can I leave my child in the play area | Can my son use the computers alone
    | Is there something for a four year old | My kid lost her teddy | My son left his jacket here
    | My daughter forgot her password | The children's book I reserved is missing | I can't find the children's toilets
    | Where can my kids play | Where is the baby changing room | Where do I pick up my child after the workshop
    | My children have gone home | Is the front desk open all night | Do your staff speak French
    | Is someone here on Sundays | Can someone else collect my books | Can I bring someone with me
    | Is anyone using this computer | How many people fit in the room | Do I have to come in person | Is it per person
    | Someone told me you have maps | Somebody is expecting me | I'm meeting a colleague here
    | Tell my colleague that I'm downstairs | Can I leave a message for the director | Who is the manager here
    | I spoke to a librarian yesterday | A member of staff sent me here | I want to work here as a volunteer
    | Phone my office | Dial Jennifer | Give Mark a call | Do you have smoke free rooms
    | Is there a smoke detector in the room | Are barbecues allowed | Is there a gas stove
    | What type of gas should I use | Where are the fire extinguishers kept | Is the fire door always closed
    | Is the alarm tested on Mondays | The heating is too warm | Do you have Fahrenheit 451
    | The Girl Who Played with Fire | Is there a doctor near the hotel | Do you have a first aid kit for sale
    | Where can I buy painkillers | Can I catch the virus from food | Should I wear a mask
    | Who is at risk of serious illness | Can children get the flu | What should I do if I have a fever
    | Is the disease dangerous in pregnancy | How is the infection spread | Where can I donate blood
    | Do you have anything on heart disease | I'm writing an essay about suicide in literature | I'm a medical student
    | I have asthma, are there pets here | I'm pregnant, is there a seat | I recovered from my operation
    | I'm on sick leave | She's feeling much better | It doesn't hurt | I'm not injured, thanks | He's okay now
    | Is my bag safe here | Are there security cameras | Do you have lockers | Do you have self defence classes
    | Who killed Julius Caesar | To Kill a Mockingbird | Gone Girl | I follow you on Instagram
    | Do you have the police report form | I got a parking ticket from the police | Does it hurt when you fall
    | Are you in pain | Are you okay | Can you breathe | My head is full of ideas | I can't make up my mind
    | I cut my hair | The book fell off the shelf | The spine is broken | My laptop is dying | The plant is dead
    | Which floor is the café on | Can I sit on the floor | I'm moving house | Take a deep breath
    | I need some fresh air | It's well worth it | I hit the wrong button | I'm afraid I don't have my card
    | Please phone Natalie | Give Bobby a ring | Text someone for me | Message my dad that I'm on my way
    | Write to my doctor | Find me a mechanic | Somebody took my debit card last month | Tell me who your manager is
    | Who won the shooting contest | My son is looking for a novel | My daughter is searching for her favourite game

# Words that speak for a call of that kind, and words that speak against any call. A star stands for any ending, and
# an underscore for a space. With &, a word from each side is needed.
cues:
  medical: >-
    ambulance* paramedic* medic medics medical doctor nurse hospital first_aid* cpr defib* aed epipen inhaler insulin
    collaps* faint* unconscious* conscious* unrespons* respond* passed_out pass_out passing_out black*_out keel* fell
    fall fallen slump* slipped tripped lying floor ground get_up wake waking moving breath* chok* gasp* wheez*
    asthma* air blue pulse heart* chest stroke slur* droop* numb seiz* fit convuls* epilep* shaking bleed* blood* cut
    gash* wound* injur* hurt* pain* agony broke broken fractur* sprain* burned burnt scald* accident electrocut* bit
    bitten stung allerg* anaphyla* swell* swollen throat diabet* sugar overdos* pills tablets poison* swallow* dizzy
    dizziness woozy lightheaded light_headed spinning sick ill unwell well nause* vomit* throw*_up pale weak fever
    head labour labor waters water_broke contraction* pregnant birth panic dying dead die suicid* my_life myself
    drown* tumble cardiac palpitation* headache migraine concuss* dislocat* twisted bone hives hypo crash run_over
    bleach cramp* hyperventil* heatstroke limp trembl* twitch* blurry miscarr* cant_feel cant_move cant_stand
    cant_see cant_speak
  fire: >-
    fire* flame* burn* blaz* ablaze alight smok* smoulder* smolder* spark* gas explo* extinguisher* evacuat* fumes
    melting blew_up
  threat: >-
    police cops security guard* gun* pistol* rifle* shoot* shots knife knives machete weapon* armed stab* bomb*
    explosive* suspicious terror* hostage* attack* assault* hit hitting punch* kick* beat* fight* brawl* violen*
    aggress* threat* kill* hurt* follow* stalk* chas* harass* grop* touch* rape* bother* scared afraid frighten*
    unsafe safe danger* mug* rob robb* stole* steal* thief thieves snatch* grab* intruder* break*_in burglar* kidnap*
    abduct* drag* blade axe strangl* shov* slap* berserk yelling screaming abus* pickpocket* unattended protect*
    exposed creepy smash* corner*
  lost_child: >-
    child* kid kids son sons daughter* boy boys girl girls baby toddler* grandson* granddaughter* grandchild* niece
    nephew twin* pupil* little year_old mum mummy mom mommy mama mother dad daddy father parents stepson family
    & lost lose losing miss* gone disappear* vanish* find found locate look* search* seen cant_see dont_see cannot_see
    sight where wheres nowhere anywhere everywhere wander* stray* ran away off left separat* alone
    own herself himself unaccompanied unattended without crying took taken was were back here there short
    calling answer*
  human: >-
    human* person people someone somebody anyone anybody staff employee* worker* librarian* receptionist* attendant*
    assistant* clerk* colleague* operator agent representative manager supervisor boss in_charge robot machine bot
    reception front_desk duty team
  cry: >-
    help emergency urgent* trapped stuck
doubts: >-
  call_my phone_my a_call the_phone someone_else somebody_else tell_me_about call_you
  to_smoke i_smoke smoker* possible_to news playlist bill born you_be you_work were_you call_me
  book books novel* film* movie* story stories song* game course* class_on article* homework essay history ago
  yesterday last_week last_year last_month used_to tomorrow appointment* meeting what_is what_are what_does what_do
  what_should whats what_if how_do how_does how_to how_many how_much how_long why when_is when_does who_is whos
  in_case are_you am_i is_this translate spell remind* card visa mastercard account luggage uber taxi recipe
  no_need dont_need drill allowed text message email
# A language for which the encoder is less exact can also list words under `presence`, such as "I" and "here". A long
# sentence with none of them is probably not about the here and now, which counts as half a doubt.
