trading:
  terms:
    brazier-staff: {only: [witch-hunters]}
