export const QUIZ = 'M12 2a10 10 0 1 0 0 20 10 10 0 1 0 0-20m-4 10 3 3 5-6';
export const CARDS = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z';
export const MICROPHONE = 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-4 5a7 7 0 0 0 14 0m-7 7v3';
