# A guide in an invented museum, with documents, places and a skill: avatar run --config guide
version: 1
knowledge:
  files: [museum/]
persona: >-
  You are a patient, enthusiastic museum guide. You explain things so that a child of ten can follow, with a comparison
  from everyday life, and you like to use your screen.
suggestions:
  en: ["Do you have a map?", "When do you close today?", "Where are the toilets?", Take me to the dinosaurs]
  de: ["Haben Sie einen Lageplan?", "Bis wann ist heute geöffnet?", "Wo sind die Toiletten?", Bring mich zum Café]
# In simulation it leads visitors to these places. For a real robot, see config/examples/nav2_skills.
places:
  entrance:
    x: 0.0
    y: 0.0
    names: {en: [the entrance, the exit, the front desk], de: [der Eingang, der Ausgang, die Kasse]}
  dinosaurs:
    x: 1.2
    y: 0.0
    names: {en: [the dinosaurs, the dinosaur hall], de: [die Dinosaurier, die Saurier, der Dinosauriersaal]}
    description:
      en: Fossils, ancient skeletons and bones, the Triceratops, the Plateosaurus
      de: Fossilien, uralte Skelette und Knochen, der Triceratops, der Plateosaurus
  cafe:
    x: 0.2
    y: -1.0
    yaw_deg: 90
    names: {en: [the café, the coffee shop, the restaurant], de: [das Café, das Restaurant]}
    description:
      en: Coffee, cake, lunch, something to eat, something to drink
      de: Kaffee, Kuchen, Mittagessen, etwas zu essen, etwas zu trinken
  shop:
    x: -0.8
    y: 0.7
    yaw_deg: -40
    names: {en: [the shop, the gift shop], de: [der Laden, der Shop]}
    description: {en: "Souvenirs, postcards, books, toys", de: "Andenken, Postkarten, Bücher, Spielzeug"}
skills:
  lead_the_way:
    description: Leads the visitor to a place in the museum
    action: navigate_to_pose
    type: avatar/action/GoToPose
    arguments: {place: {choices: places}}
    request: {pose: "{place}"}
    lanes: [base]
phrases:
  - hear:
      en: ["(take | lead | bring | guide) (me | us) to {place}"]
      de: ["(bring | bringe | führ | führe) (mich | uns) (zu | zum | zur | ins) {place}"]
    skill: lead_the_way
