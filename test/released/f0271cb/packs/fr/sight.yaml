# Questions about what the robot sees. Each must end its clause, apart from the endings.
version: 1
things:
  - qu' est ce que (je tiens | je porte | je te montre | j' ai dans la main)
  - ce que (je tiens | je porte | tu vois | vous voyez)
  - (que vois tu | que voyez vous | tu vois quoi)
  - de quelle couleur (est | sont) (mon | ma | mes) {chose}
  - combien de doigts (vois tu | tu vois | voyez vous)
people:
  - (tu me vois | vous me voyez | me vois tu | me voyez vous | tu peux me voir | peux tu me voir | pouvez vous me voir)
  - combien de personnes (vois tu | tu vois | voyez vous)
  - (tu me reconnais | me reconnais tu | vous me reconnaissez)
endings: [maintenant, ici, là, dans la main, dans ma main]
