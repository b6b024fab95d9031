trading:
  terms:
    brazier-staff: {only: [witch-hunters]}

price_charts:
  arsonist:
    name: Arsonist equipment
    aliases: [arsonist, arsonist's price chart, price chart, fire gear]
    summary: Found and bought at the trading post like any other gear.
    items: [brazier-staff, fire-bomb, fire-arrows, firebrand, gourd-of-oil]
